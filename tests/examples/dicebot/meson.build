test('dicebot-systems',
  executable('test-dicebot-systems', 'systems.c', dependencies: [harness_dep, dicebot_core_dep]),
  suite: 'examples',
  kwargs: tap,
)

if has_dicebot
  foreach name : ['cases', 'command', 'extremes', 'prompt', 'rebuilding', 'runner']
    test('dicebot-' + name, find_program(name + '.sh'), suite: 'examples', kwargs: tap)
  endforeach
else
  test('dicebot', find_program('echo'),
    args: '1..1\nok 1 - dicebot # SKIP JSON-GLib is not installed',
    suite: 'examples',
    kwargs: tap,
  )
endif

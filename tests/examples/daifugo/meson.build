daifugo_test_dep = declare_dependency(
  link_with: static_library('daifugo-test', 'pile.c', 'referee.c', 'rig.c',
    dependencies: [daifugo_dep, harness_dep],
  ),
  dependencies: [daifugo_dep, harness_dep],
)

foreach name : ['computer', 'flow', 'matches', 'plays']
  test('daifugo-' + name, executable('test-' + name, name + '.c', dependencies: daifugo_test_dep),
    suite: 'examples',
    kwargs: tap,
  )
endforeach

foreach name : ['house-rules', 'terminal']
  test('daifugo-' + name, find_program(name + '.sh'), suite: 'examples', kwargs: tap)
endforeach

subdir('scripts')
if has_editor and has_daifugo_window
  subdir('window')
endif

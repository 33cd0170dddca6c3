test('daifugo-script-turn',
  executable('test-turn', 'turn.c', dependencies: [harness_dep, daifugo_dep]),
  suite: 'examples',
  kwargs: tap,
)
test('daifugo-script-seats', find_program('seats.sh'), suite: 'examples', kwargs: tap)

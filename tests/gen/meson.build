test('gen', find_program('gen.sh'), suite: 'gen', kwargs: tap)
test('watch', find_program('watch.sh'), suite: 'gen', kwargs: tap)
test('commands', find_program('commands.sh'), suite: 'gen', kwargs: tap)
test('output', executable('test-output', 'output.c', dependencies: harness_dep),
  suite: 'gen',
  kwargs: tap,
)

test('templates',
  executable('test-templates', 'cases.c', 'limits.c', dependencies: harness_dep),
  suite: 'templates',
  kwargs: tap,
)

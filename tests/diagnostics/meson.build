test('diagnostics', executable('test-diagnostics', 'diagnostics.c', dependencies: harness_dep),
  suite: 'diagnostics',
  kwargs: tap,
)

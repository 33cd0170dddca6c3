test('interpreter', executable('test-conformance', 'conformance.c', dependencies: harness_dep),
  suite: 'conformance',
  kwargs: tap,
)

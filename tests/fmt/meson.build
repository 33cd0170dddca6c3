test('fmt', executable('test-fmt', 'fmt.c', dependencies: harness_dep), suite: 'fmt', kwargs: tap)

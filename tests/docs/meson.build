test('docs', find_program('docs.sh'), suite: 'docs', kwargs: tap)

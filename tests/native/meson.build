test('native', find_program('native.sh'), suite: 'native', kwargs: tap)

test('machines', find_program('machines.sh'), suite: 'examples', kwargs: tap)

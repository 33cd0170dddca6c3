test('hosts', find_program('hosts.sh'), suite: 'hosts', kwargs: tap)

test('link-protocol', find_program('protocol.py'), suite: 'link', kwargs: tap)
test('link-code', find_program('code.sh'), suite: 'link', kwargs: tap)

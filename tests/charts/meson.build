test('charts', find_program('charts.sh'), suite: 'charts', kwargs: tap)
test('charts-drawn', find_program('drawn.sh'), suite: ['charts', 'toolchains'], kwargs: tap)

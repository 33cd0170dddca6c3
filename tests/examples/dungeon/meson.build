test('dungeon-library', find_program('library.sh'), suite: ['examples', 'toolchains'], kwargs: tap)
test('dungeon-program', find_program('program.sh'), suite: 'examples', kwargs: tap)

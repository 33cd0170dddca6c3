test('debug-player',
  executable('test-player', 'player.c', dependencies: [document_test_dep, debug_dep]),
  suite: 'editor',
  depends: karakuri,
  kwargs: tap,
)

test('debug-random',
  executable('test-random', 'random.c', '../document/random-edits.c',
    dependencies: [document_test_dep, debug_dep, random_dep],
  ),
  suite: 'editor',
  kwargs: tap,
)

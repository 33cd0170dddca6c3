test('editor-canvas',
  executable('test-canvas', 'scene.c', dependencies: [harness_dep, editor_dep]),
  suite: 'editor',
  kwargs: tap,
)

document_test_dep = declare_dependency(
  link_with: static_library('document-fixture', 'fixture.c',
    dependencies: [harness_dep, document_dep],
  ),
  dependencies: [harness_dep, document_dep],
)
victim = executable('victim', 'victim.c', dependencies: document_dep)

foreach name : ['edits', 'changes', 'names', 'storage', 'drafts', 'generation', 'tuning',
  'name-ledger']
  test('document-' + name, executable('test-' + name, name + '.c', dependencies: document_test_dep),
    suite: 'editor',
    depends: [victim, karakuri],
    kwargs: tap,
  )
endforeach

test('document-random',
  executable('test-random', 'random.c', 'random-edits.c',
    dependencies: [document_test_dep, random_dep],
  ),
  suite: 'editor',
  kwargs: tap,
)

test('document-clashes',
  executable('test-clashes', 'clashes.c', dependencies: [document_test_dep, team_fixture_dep]),
  suite: 'editor',
  depends: karakuri,
  kwargs: tap,
)

test('pack-files',
  executable('test-pack-files', 'errors.c', 'lowerings.c', dependencies: harness_dep),
  suite: 'packs',
  kwargs: tap,
)

foreach name : ['extending', 'fields', 'finding', 'long-lines', 'spelling']
  test(name, find_program(name + '.sh'), suite: 'packs', kwargs: tap)
endforeach

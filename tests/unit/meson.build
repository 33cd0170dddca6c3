fixture = static_library('fixture', 'fixture.c', dependencies: harness_dep)

foreach name : ['base', 'files', 'model', 'fingerprint', 'logic', 'check', 'sim']
  test(name,
    executable('test-' + name, name + '.c', link_with: fixture, dependencies: harness_dep),
    suite: 'unit',
    kwargs: tap,
  )
endforeach

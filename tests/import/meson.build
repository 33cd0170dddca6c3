import_fixture_dep = declare_dependency(
  link_with: static_library('import-fixture', 'fixture.c',
    dependencies: harness_dep.partial_dependency(includes: true, compile_args: true),
  ),
)

foreach name : ['mapping', 'nothing-lost', 'running']
  test('import-' + name,
    executable('test-' + name, name + '.c',
      dependencies: [import_fixture_dep, harness_dep, karakuri_dep],
    ),
    depends: karakuri,
    suite: 'import',
    kwargs: tap,
  )
endforeach

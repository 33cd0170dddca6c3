statego_setup = static_library('statego-setup', 'setup.c',
  dependencies: harness_dep.partial_dependency(includes: true, compile_args: true),
)

foreach name : ['dialect', 'sources', 'errors', 'reach', 'damage']
  test('statego-' + name,
    executable('test-' + name, name + '.c',
      link_with: statego_setup,
      dependencies: [import_fixture_dep, harness_dep, karakuri_dep],
    ),
    depends: karakuri,
    suite: 'statego',
    kwargs: tap,
  )
endforeach

test('statego-builds', find_program('builds.sh'), suite: 'statego', kwargs: tap)

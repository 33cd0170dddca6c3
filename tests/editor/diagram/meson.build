diagram_fixture = static_library('diagram-fixture', 'fixture.c',
  dependencies: [harness_dep.partial_dependency(includes: true, compile_args: true), diagram_dep],
)

foreach name : ['arrange', 'drawing', 'geometry', 'hits', 'imported', 'refresh', 'render', 'tiles']
  test('diagram-' + name,
    executable('test-' + name, name + '.c',
      link_with: diagram_fixture,
      dependencies: [import_fixture_dep, harness_dep, diagram_dep, random_dep],
    ),
    depends: karakuri_render,
    suite: 'diagram',
    kwargs: tap,
  )
endforeach

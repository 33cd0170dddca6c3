ports_dep = declare_dependency(
  link_with: static_library('test-ports', 'ports.c', dependencies: [harness_dep, gio_dep]),
  dependencies: gio_dep,
)

foreach name : ['game', 'attachment']
  test('attach-' + name,
    executable('test-' + name, name + '.c', dependencies: [document_test_dep, attach_dep, ports_dep]),
    suite: 'editor',
    kwargs: tap,
  )
endforeach

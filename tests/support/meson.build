configure_file(
  output: 'test-paths.h',
  configuration: {
    'TEST_SOURCE_DIR': '"@0@"'.format(meson.project_source_root()),
    'TEST_BUILD_DIR': '"@0@"'.format(meson.project_build_root()),
  },
)

harness_dep = declare_dependency(
  link_with: static_library('harness', 'assertions.c', 'main.c', 'system.c',
    include_directories: '..',
    dependencies: [cunit_dep, karakuri_dep],
  ),
  include_directories: '..',
  dependencies: [cunit_dep, karakuri_dep],
)

test('harness', find_program('harness-test.sh'),
  suite: 'support',
  depends: executable('sample', 'sample.c', dependencies: harness_dep),
  kwargs: tap,
)
test('dev', find_program('dev-test.sh'), suite: 'support', kwargs: tap)

x11_dep = dependency('x11', include_type: 'system')

# For the program under test. It is linked whole, because it starts itself.
probe_dep = declare_dependency(
  link_whole: static_library('probe', 'probe/line.c', 'probe/probe.c', 'probe/widgets.c',
    dependencies: [toolkit_dep, x11_dep],
  ),
  include_directories: '..',
  dependencies: x11_dep,
)

# For the test.
desktop_dep = declare_dependency(
  link_with: static_library('desktop',
    'driver/expect.c', 'driver/input.c', 'driver/leaks.c', 'driver/program.c', 'driver/screen.c',
    'probe/line.c',
    dependencies: [harness_dep, x11_dep, dependency('cairo', include_type: 'system')],
  ),
  dependencies: harness_dep,
)

x11_dep = dependency('x11', include_type: 'system')

# The editor's own objects and main(), with a probe that tests put questions to.
probed_editor = executable('probed-editor', editor_main,
  'probe/completion-leak.c', 'probe/drawing.c', 'probe/line.c', 'probe/probe.c', 'probe/timing.c',
  'probe/widgets.c',
  link_args: '-Wl,--wrap=gtk_source_view_get_completion',
  dependencies: [editor_dep, x11_dep],
)

driver_dep = declare_dependency(
  link_with: static_library('window-driver',
    'driver/editor.c', 'driver/expect.c', 'driver/input.c', 'driver/leaks.c', 'driver/screen.c',
    'driver/steps.c', 'probe/line.c',
    dependencies: [harness_dep, x11_dep, dependency('cairo', include_type: 'system')],
  ),
  dependencies: harness_dep,
)

foreach name : ['building', 'clipboard', 'files', 'drawing', 'panes', 'commands']
  test('window-' + name, executable('test-' + name, name + '.c', dependencies: driver_dep),
    suite: 'window',
    depends: [karakuri, karakuri_editor, probed_editor],
    kwargs: tap,
  )
endforeach

executable('screenshots', 'screenshots.c', dependencies: driver_dep)

benchmark('editor', executable('bench', 'bench.c', bench_sources, dependencies: driver_dep),
  depends: probed_editor,
  timeout: 900,
)

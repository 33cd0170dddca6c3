# The editor's own objects and main(), with a probe that tests put questions to.
probed_editor = executable('probed-editor', editor_main,
  'probe/completion-leak.c', 'probe/drawing.c', 'probe/questions.c', 'probe/timing.c',
  link_args: '-Wl,--wrap=gtk_source_view_get_completion',
  dependencies: [editor_dep, probe_dep],
)

driver_dep = declare_dependency(
  link_with: static_library('editor-driver', 'driver/steps.c', dependencies: desktop_dep),
  dependencies: desktop_dep,
)

foreach name : ['building', 'clipboard', 'files', 'drawing', 'panes', 'settings', 'commands', 'pickers',
                'table', 'playing', 'old-names']
  test('window-' + name, executable('test-' + name, name + '.c', dependencies: driver_dep),
    suite: 'window',
    depends: [karakuri, karakuri_editor, probed_editor],
    kwargs: tap,
  )
endforeach

games_dep = declare_dependency(sources: 'games/games.c', dependencies: [driver_dep, ports_dep])
test('window-attach', executable('test-attach', 'attach.c', dependencies: games_dep),
  suite: 'window',
  depends: [karakuri, probed_editor, daifugo_debug],
  kwargs: tap,
)

test('window-clashes',
  executable('test-clashes', 'clashes.c', dependencies: [driver_dep, team_fixture_dep]),
  suite: 'window',
  depends: [karakuri, probed_editor],
  kwargs: tap,
)

test('window-statego',
  executable('test-statego', 'statego.c', dependencies: [import_fixture_dep, driver_dep]),
  suite: 'window',
  depends: probed_editor,
  kwargs: tap,
)

executable('screenshots', 'screenshots.c', dependencies: [games_dep, team_fixture_dep])

benchmark('editor', executable('bench', 'bench.c', bench_sources, dependencies: driver_dep),
  depends: probed_editor,
  timeout: 900,
)

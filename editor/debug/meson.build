# What has no widgets.
debug_sources = files(
  'debugger.c',
  'instance.c',
  'journal.c',
  'lookup.c',
  'moment.c',
  'player.c',
  'stage.c',
  'survey.c',
  'take.c',
  'tape.c',
  'transcript.c',
  'walker.c',
  'witness.c',
)

debug_dep = declare_dependency(
  link_with: static_library('karakuri-debug', debug_sources, dependencies: document_dep),
  dependencies: document_dep,
)

widget_sources += files(
  'coverage-bar.c',
  'inputs.c',
  'play-panel.c',
  'trace-page.c',
  'value-row.c',
)
widget_sources += gnome.compile_resources('debug-resources', 'debug.gresource.xml', c_name: 'kk_debug')

# What has no widgets.
debug_sources = files(
  'debugger.c',
  'instance.c',
  'journal.c',
)

debug_dep = declare_dependency(
  link_with: static_library('karakuri-debug', debug_sources, dependencies: document_dep),
  dependencies: document_dep,
)

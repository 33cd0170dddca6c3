document_sources = files(
  'classify.c',
  'clipboard.c',
  'delete.c',
  'document.c',
  'edit-layout.c',
  'edit-structure.c',
  'edit-values.c',
  'history.c',
  'names.c',
  'rename.c',
  'search.c',
  'selection.c',
)

document_dep = declare_dependency(
  link_with: static_library('karakuri-document', document_sources,
    include_directories: editor_includes,
    dependencies: [karakuri_dep, gio_dep],
  ),
  include_directories: editor_includes,
  dependencies: [karakuri_dep, gio_dep],
)

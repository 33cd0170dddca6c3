document_sources = files(
  'clashes.c',
  'classify.c',
  'clipboard.c',
  'delete.c',
  'disk.c',
  'document.c',
  'drafts.c',
  'edit-layout.c',
  'edit-structure.c',
  'edit-values.c',
  'generation.c',
  'history.c',
  'name-ledger.c',
  'names.c',
  'notices.c',
  'problem-order.c',
  'rename.c',
  'search.c',
  'selection.c',
  'storage.c',
  'tuning.c',
)

document_dep = declare_dependency(
  link_with: static_library('karakuri-document', document_sources,
    c_args: '-D_XOPEN_SOURCE=700', # for realpath()
    include_directories: editor_includes,
    dependencies: [karakuri_dep, gio_dep],
  ),
  include_directories: editor_includes,
  dependencies: [karakuri_dep, gio_dep],
)

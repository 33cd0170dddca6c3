phrase_dep = declare_dependency(
  link_with: static_library('karakuri-phrase',
    'choices.c', 'edits.c', 'phrase.c', 'read.c', 'splice.c', 'steps.c', 'words.c',
    include_directories: editor_includes,
    dependencies: karakuri_dep,
  ),
  include_directories: editor_includes,
  dependencies: karakuri_dep,
)

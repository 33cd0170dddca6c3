random_dep = declare_dependency(
  link_with: static_library('random',
    'declarations.c', 'draw.c', 'glossary.c', 'logic.c', 'sample.c', 'scenario.c', 'states.c',
    'trimmings.c', 'values.c',
    c_args: '-DRANDOM_WORDS_DIR="@0@"'.format(meson.current_source_dir() / 'words'),
    dependencies: karakuri_dep,
  ),
  include_directories: '..',
  dependencies: karakuri_dep,
)

executable('random-machine', 'random-machine.c', dependencies: random_dep)

subdir('properties')

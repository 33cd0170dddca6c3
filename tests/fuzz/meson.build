# `./dev fuzz` configures a build with this flag. In any other, a plain main() replays files.
has_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')

fuzz_dep = declare_dependency(
  link_whole: static_library('fuzz', 'fuzz.c', 'machines.c', has_libfuzzer ? [] : 'replay.c',
    include_directories: '..',
    dependencies: karakuri_dep,
  ),
  link_args: has_libfuzzer ? '-fsanitize=fuzzer' : [],
  include_directories: '..',
  dependencies: karakuri_dep,
)

# quest.ksm never ends, on purpose, and the warning about that would be noise in every build.
quietly = ['sh', '-c', 'said=$("$@" 2>&1) || { echo "$said"; exit 1; }', 'sh']

fuzz_generated = {}
foreach name, how : {'probe': ['link', 'debug'], 'quest': ['saves', 'save']}
  fuzz_generated += {
    name: custom_target('fuzz-' + name,
      input: '..' / how[0] / name + '.ksm',
      output: [name + '.c', name + '.h'],
      depfile: name + '.d',
      command: [quietly, karakuri, 'gen', '@INPUT@', '-t', 'c', '--with', how[1],
        '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
    ),
  }
endforeach

fuzz_targets = {
  'dice': dicebot_core_dep,
  'logic': [],
  'machine': [],
  'manifest': [],
  # The target includes probe.c, so it only waits for the header.
  'orders': declare_dependency(sources: fuzz_generated['probe'][1]),
  'psgg-gen': [],
  'psgg-import': [],
  'save': declare_dependency(sources: fuzz_generated['quest']),
  'scenario': [],
  'sheet': [],
  'template': [],
}
if has_editor
  fuzz_targets += {'replies': attach_dep}
endif

foreach name, deps : fuzz_targets
  program = executable('fuzz-' + name, 'targets' / name + '.c', dependencies: [fuzz_dep, deps])
  if not has_libfuzzer
    test('fuzz-' + name, find_program('replay.sh'),
      args: name,
      depends: program,
      suite: 'fuzz',
      kwargs: tap,
    )
  endif
endforeach

generated_guard = custom_target('bench-guard',
  input: '../../../docs/targets/guard.ksm',
  output: ['guard.c', 'guard.h'],
  depfile: 'guard.d',
  command: [karakuri, 'gen', '@INPUT@', '-t', 'c', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
)
guards = [
  executable('guards-generated', 'main.c', generated_guard, override_options: ring_options),
  executable('guards-by-hand', 'main.c', 'by-hand/guard.c',
    include_directories: 'by-hand',
    implicit_include_directories: false,
    override_options: ring_options,
  ),
]

mcs = find_program('mcs', required: false)
if not mcs.found()
  subdir_done()
endif

menu_cs = custom_target(
  input: 'menu.ksm',
  output: 'menu.cs',
  depfile: 'menu.d',
  command: [karakuri, 'gen', '@INPUT@', '-t', 'csharp', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
)

custom_target(
  input: ['Program.cs', 'Screen.cs', menu_cs],
  output: 'menu.exe',
  command: [mcs, '-warn:4', '-warnaserror+', '-out:@OUTPUT@', '@INPUT@'],
  build_by_default: true,
)

generate_rings = [
  karakuri, 'gen', '@INPUT@', '-t', 'c', '-t', 'csharp', '-t', 'lua',
  '-o', '@OUTDIR@', '--depfile', '@DEPFILE@',
]
generated_ring = custom_target('ring',
  input: 'ring/ring.ksm',
  output: ['ring.c', 'ring.h', 'ring.cs', 'ring.lua', 'ring.mjs'],
  depfile: 'ring.d',
  command: [generate_rings, '-t', 'javascript'],
)

# The tick is in a unit of its own on both sides, so neither is inlined into the loop.
ring_options = ['optimization=2', 'b_lto=false']
rings = [
  executable('ring-generated', 'ring/main.c', generated_ring[0], generated_ring[1],
    override_options: ring_options,
  ),
  executable('ring-by-hand', 'ring/main.c', 'ring/by-hand/ring.c',
    include_directories: 'ring/by-hand',
    implicit_include_directories: false,
    override_options: ring_options,
  ),
]

compile_ring = [mcs, '-optimize+', '-out:@OUTPUT@', '@INPUT@']
if mcs.found()
  rings += custom_target(
    input: ['ring/Program.cs', generated_ring[2]],
    output: 'ring.exe',
    command: compile_ring,
  )
  rings += custom_target(
    input: ['ring/Program.cs', 'ring/by-hand/Ring.cs'],
    output: 'ring-by-hand.exe',
    command: compile_ring,
  )
endif
subdir('linked')
subdir('guards')

benchmark('tick',
  executable('bench-tick', 'tick.c', 'measure.c', include_directories: '..', dependencies: karakuri_dep),
  depends: [rings, guards],
  timeout: 900,
)

bench_sources = files('castle.c', 'measure.c')
benchmark('bench',
  executable('bench', 'bench.c', bench_sources, include_directories: '..', dependencies: glib_dep),
  depends: [karakuri, rings],
  timeout: 900,
)

benchmark('scale',
  executable('bench-scale', 'scale.c', bench_sources,
    c_args: '-D_DEFAULT_SOURCE', # for wait4()
    include_directories: '..',
    dependencies: glib_dep,
  ),
  depends: karakuri,
  timeout: 900,
)

benchmark('reload',
  executable('bench-reload', 'reload.c', 'measure.c', include_directories: '..', dependencies: glib_dep),
  args: has_daifugo_window ? ['daifugo', 'daifugo-window'] : ['daifugo'],
  depends: karakuri,
  timeout: 900,
)

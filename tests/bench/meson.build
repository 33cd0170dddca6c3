generated_ring = custom_target('ring',
  input: 'ring/ring.ksm',
  output: ['ring.c', 'ring.h'],
  depfile: 'ring.d',
  command: [karakuri, 'gen', '@INPUT@', '-t', 'c', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
)

# The tick is in a unit of its own on both sides, so neither is inlined into the loop.
ring_options = ['optimization=2', 'b_lto=false']
rings = [
  executable('ring-generated', 'ring/main.c', generated_ring, override_options: ring_options),
  executable('ring-by-hand', 'ring/main.c', 'ring/by-hand/ring.c',
    include_directories: 'ring/by-hand',
    implicit_include_directories: false,
    override_options: ring_options,
  ),
]

bench_sources = files('castle.c', 'measure.c')
benchmark('bench',
  executable('bench', 'bench.c', bench_sources, include_directories: '..', dependencies: glib_dep),
  depends: [karakuri, rings],
  timeout: 900,
)

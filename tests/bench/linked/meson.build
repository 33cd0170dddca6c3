# The ring again, with the debug link.
linked_ring = custom_target('ring-linked',
  input: '../ring/ring.ksm',
  output: ['ring.c', 'ring.h', 'ring.cs', 'ring.lua'],
  depfile: 'ring.d',
  command: [generate_rings, '--with', 'debug'],
)
rings += executable('ring-linked', '../ring/main.c', linked_ring[0], linked_ring[1],
  override_options: ring_options,
)
if mcs.found()
  rings += custom_target(
    input: ['../ring/Program.cs', linked_ring[2]],
    output: 'ring.exe',
    command: compile_ring,
  )
endif

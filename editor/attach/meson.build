# What has no widgets.
attach_sources = files(
  'attachment.c',
  'connection.c',
  'finder.c',
  'game.c',
  'orders.c',
  'replies.c',
  'roster.c',
  'tuner.c',
)

attach_dep = declare_dependency(
  link_with: static_library('karakuri-attach', attach_sources, dependencies: debug_dep),
  dependencies: debug_dep,
)

daifugo_script_sources = [
  files('capture.c', 'interpreter.c', 'request.c', 'script.c'),
  import('gnome').compile_resources('runners', 'runners.gresource.xml', c_name: 'runners'),
]
daifugo_script_deps = [dependency('gio-2.0', version: '>= 2.72')]

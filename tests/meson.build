test_env = environment({
  'KARAKURI_BUILD_DIR': meson.project_build_root(),
  # A sanitizer's finding must not look like the status 1 of a refused input.
  'ASAN_OPTIONS': 'exitcode=99',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1:exitcode=99',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support' / 'fontconfig.supp'),
  # Lets the sanitizers see GLib's small allocations.
  'G_SLICE': 'always-malloc',
})

# Every test() takes these as `kwargs: tap`.
tap = {'protocol': 'tap', 'env': test_env, 'timeout': 900}

subdir('support')
subdir('unit')
subdir('gen')
subdir('hosts')
subdir('link')
subdir('native')
subdir('templates')
subdir('packs')
subdir('random')
subdir('targets')
subdir('saves')
subdir('bench')
subdir('team')
subdir('docs')
subdir('conformance')
subdir('diagnostics')
subdir('fmt')
subdir('command')
subdir('sheets')
subdir('charts')
subdir('import')
subdir('statego')
subdir('builds')
subdir('install')

if has_editor
  subdir('desktop')
  subdir('editor')
endif
subdir('examples')
subdir('fuzz')

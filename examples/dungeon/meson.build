foreach machine : ['generator', 'crawl', 'monster']
  custom_target('dungeon-' + machine,
    input: machine + '.ksm',
    output: machine + '.lua',
    depfile: machine + '.d',
    command: [karakuri, 'gen', '@INPUT@', '-t', 'lua', '--with', 'reload',
      '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
    build_by_default: true,
  )
endforeach

# The launcher has both folders in single quotes.
configure_file(
  input: 'dungeon.in',
  output: 'dungeon',
  configuration: {
    'source': meson.current_source_dir().replace('\'', '\'\\\'\''),
    'machines': meson.current_build_dir().replace('\'', '\'\\\'\''),
  },
)

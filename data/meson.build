# The schema, the man pages and shell completion.
share = get_option('datadir')

install_data('ksm.xsd', install_dir: data_dir)

install_data('completion/karakuri.bash',
  rename: 'karakuri',
  install_dir: share / 'bash-completion/completions',
)
install_data('completion/karakuri.fish', install_dir: share / 'fish/vendor_completions.d')
install_data('completion/karakuri.zsh', rename: '_karakuri', install_dir: share / 'zsh/site-functions')

if meson.can_run_host_binaries()
  custom_target(
    input: 'man/karakuri.1.in',
    output: 'karakuri.1',
    command: [find_program('man/from-help.sh'), karakuri, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif
if has_editor
  install_man('man/karakuri-editor.1', 'man/karakuri-render.1')
endif

application_id = 'org.karakuri.Editor'
share = get_option('datadir')

install_data(application_id + '.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data(application_id + '-symbolic.svg', install_dir: share / 'icons/hicolor/symbolic/apps')

foreach kind : [
  {'suffix': '.desktop', 'type': 'desktop', 'folder': 'applications'},
  {'suffix': '.metainfo.xml', 'type': 'xml', 'folder': 'metainfo'},
  {'suffix': '.mime.xml', 'type': 'xml', 'folder': 'mime/packages'},
]
  i18n.merge_file(
    input: application_id + kind['suffix'] + '.in',
    output: application_id + kind['suffix'],
    type: kind['type'],
    po_dir: '../po',
    install: true,
    install_dir: share / kind['folder'],
  )
endforeach

meson.add_install_script('refresh-caches.sh', share)

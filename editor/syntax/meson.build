widget_sources += files('scheme.c')

# Files rather than resources, because GtkSourceView 5.6 cannot load a scheme from a resource.
install_data('karakuri-dark.xml', 'karakuri-light.xml', install_dir: data_dir / 'editor' / 'syntax')

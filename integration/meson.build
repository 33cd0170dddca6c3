# What other projects' builds load. docs/builds.md describes each.
cmake_dir = get_option('datadir') / 'cmake/Karakuri'

prefix_from_cmake_dir = []
foreach folder : cmake_dir.split('/')
  prefix_from_cmake_dir += '..'
endforeach

foreach name : ['KarakuriConfig.cmake', 'KarakuriConfigVersion.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    format: 'cmake@',
    configuration: {
      'version': meson.project_version(),
      'bindir': '/'.join(prefix_from_cmake_dir) / get_option('bindir'),
    },
    install_dir: cmake_dir,
  )
endforeach
install_data('KarakuriGenerate.cmake', install_dir: cmake_dir)

# GNU Make searches /usr/include and /usr/local/include by itself.
install_data('karakuri.mk', install_dir: get_option('includedir'))
install_data('Karakuri.targets', install_dir: data_dir / 'msbuild')

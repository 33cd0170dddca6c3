subdir('document')
subdir('canvas')
subdir('app')
subdir('diagram')

subdir('document')
subdir('canvas')
subdir('app')

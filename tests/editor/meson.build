subdir('document')
subdir('app')

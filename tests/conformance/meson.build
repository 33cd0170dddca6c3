conformance = executable('test-conformance', 'conformance.c', dependencies: harness_dep)

foreach toolchain : ['interpreter', 'gcc', 'clang', 'mono', 'lua5.1', 'lua5.4', 'luajit']
  test(toolchain, conformance, args: toolchain + '/', suite: 'conformance', kwargs: tap)
endforeach

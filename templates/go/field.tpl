<<<# A blank line keeps gofmt from lining the types up.
<<<!loop.first

>>>
    [[it.help|comment]]
    [[it]] [[it.type]]

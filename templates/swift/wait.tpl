<<<# A line directive cannot stand between a condition's last comment and its brace.
<<<?machine.native
<<<?wait.source/\/\//
({ () -> Bool in
    return [[wait]]
})()
eof>>>
[[wait]]
eof>>>
[[?wait/^(?!.*(params\.|vars\.|host\.|heard\(|same\(|ticks|elapsed))/]]asDrawn([[wait]])[[:]][[wait]][[/]]

<<<# A line directive cannot stand between a condition's last comment and its brace.
<<<?machine.native
<<<?arm.condition.source/\/\//
({ () -> Bool in
    return [[arm.condition]]
})()
eof>>>
[[arm.condition]]
eof>>>
[[?arm.condition/^(?!.*(params\.|vars\.|host\.|heard\(|same\(|ticks|elapsed))/]]asDrawn([[arm.condition]])[[:]][[arm.condition]][[/]]

[[?v]]then[[:]]wrong[[/]] [[!v]]wrong[[:]]otherwise[[/]]
[[?v/^a/b$/]]matches[[/]] [[!v/z/]][[?v]]nested[[/]][[/]]
    [[?none]]dropped[[/]]
f([[*x in l]][[x]][[!loop.last]], [[/]][[/]]) [[*x in none]]wrong[[:]]empty[[/]]

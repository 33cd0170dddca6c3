first
    [[none]]
[[none]] [[empty]]	[[spaces]]
[[wide]]

  
kept;[[none]]
[[none]]
[[none]]

fine
[[a|nothing]]

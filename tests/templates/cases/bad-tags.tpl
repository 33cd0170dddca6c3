[[a
名前 [[a b]]
[[a.]]
[["open]]
[[?a]]open
[[?a/x]]y
[[# open
[[>open
[[a|]]
[[a|snaek]]

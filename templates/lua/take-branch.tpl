[[arrow.label|comment]]
[[arrow.do]]
go[[?arrow.nowait]]_now[[/]](m, [[arrow.target.name|quote]])

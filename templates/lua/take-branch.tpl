[[arrow.label|comment]]
[[arrow.do]]
[[pack.own]]go[[?arrow.nowait]]_now[[/]](m, [[arrow.target.name|quote]])

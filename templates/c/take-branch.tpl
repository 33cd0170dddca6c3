[[arrow.label|comment]]
[[arrow.do]]
[[machine.prefix]]_go[[?arrow.nowait]]_now[[/]](m, [[arrow.target.constant]]);

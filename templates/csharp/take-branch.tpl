[[arrow.label|comment]]
[[arrow.do]]
Go[[?arrow.nowait]]Now[[/]]([[arrow.target.constant]]);

<<<# Writes `pass` if state-body.tpl has no statement.
[[!init]][[!wait]][[!state.call]][[!state.branches]][[!state.returns]][[!state.ends]][[!postwait/(?m)^\s*[^#\s]/]][[>update-idles.tpl]][[/]][[/]][[/]][[/]][[/]][[/]][[/]]

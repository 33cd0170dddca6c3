<<<# `u8`, `i32` and all their kin are types.
[[name|camel]][[?name/^_*[iuIU][_0-9]*[0-9]_*$/]]_[[/]]

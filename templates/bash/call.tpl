[[machine]]_host_[[it]] "${kk[name]}"[[*arg in args]] [[arg]][[/]]

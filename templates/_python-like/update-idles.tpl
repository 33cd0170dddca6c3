[[!state.interrupts]][[!update/(?m)^\s*[^#\s]/]]pass[[/]][[/]]

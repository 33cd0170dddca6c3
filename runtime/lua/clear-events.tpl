for i = 1, #EVENTS do m.events[EVENTS[i]] = false end

for i = 1, #[[pack.own|upper]]EVENTS do m.events[[[pack.own|upper]]EVENTS[i]] = false end

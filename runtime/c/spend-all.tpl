<<<# In a native machine, any arrow uses up every event.
<<<?machine.native
[[?machine.events]]memset(m->events, 0, sizeof m->events);[[/]]
>>>

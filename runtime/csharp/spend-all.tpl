<<<# In a native machine, any arrow uses up every event.
<<<?machine.native
[[?machine.events]]System.Array.Clear(events, 0, events.Length);[[/]]
>>>

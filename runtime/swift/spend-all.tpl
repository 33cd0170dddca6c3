<<<# In a native machine, any arrow uses up every event.
[[?machine.native]][[?machine.events]]useUpAll()[[/]][[/]]

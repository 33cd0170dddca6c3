<<<# In a native machine, any arrow uses up every event.
[[?machine.native]][[?machine.events]]self._events.update(_NO_EVENTS)[[/]][[/]]

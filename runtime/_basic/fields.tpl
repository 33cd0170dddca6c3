Private Enum Phase
    Fresh
    Running
    Leaving
End Enum

<<<?machine.uses.nested
' The stack of active states.
Private m_state([[pack.last-frame]]) As [[pack.state-type]]
[[?machine.uses.branches]]Private m_next([[pack.last-frame]]) As [[pack.state-type]][[/]]
Private m_phase([[pack.last-frame]]) As Phase
[[?machine.uses.ticks]]Private m_ticks([[pack.last-frame]]) As [[pack.int]][[/]]
[[?machine.uses.elapsed]]Private m_elapsed([[pack.last-frame]]) As Double[[/]]
[[?machine.uses.pauses]]Private m_pausedBy([[pack.last-frame]]) As [[pack.int]] ' the level of the sub-flow that paused it, or 0[[/]]
[[?machine.uses.calls]]Private m_hasCalled([[pack.last-frame]]) As Boolean[[/]]
Private m_top As [[pack.int]] ' the level of the current state
Private m_level As [[pack.int]] ' whose cell is running

[[?machine.uses.calls]]Private m_returned As Boolean[[/]]
<<<:
Private m_state As [[pack.state-type]]
[[?machine.uses.branches]]Private m_next As [[pack.state-type]][[/]]
Private m_phase As Phase
[[?machine.uses.ticks]]Private Ticks As [[pack.int]][[/]]
[[?machine.uses.elapsed]]Private Elapsed As Double[[/]]
>>>
<<<?machine.events
Private m_events([[pack.last-event]]) As Boolean
Private m_raised([[pack.last-event]]) As Boolean
>>>
<<<?machine.uses.steps
Private m_again As Boolean
Private m_stalled As Boolean
>>>
Private m_done As Boolean

' What Perform is to do with a state.
Private Enum Task
    TaskRun
    [[?machine.uses.background]]TaskUpdate[[/]]
    [[?machine.uses.exits]]TaskExit[[/]]
    TaskName
End Enum

[[>fields.tpl]]
Private m_name As String ' what TaskName found

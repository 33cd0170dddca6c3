<<<# A blank line sets a member that has help apart from the one before it.
<<<!loop.first
<<<?it.help

>>>
>>>

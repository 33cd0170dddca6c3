<<<# A JVM method holds 64 KB of code, so the script is cut into methods of 100 statements.
<<<*query in driver.queries
<<<*answer in query.answers
<<<?loop.index/(^|0)0$/
[[pack.def-script]] fill[[query.it.index]]From[[loop.index]]()[[pack.body]]
>>>
    answers[[query.it.index]].add([[answer]])[[pack.stop]]
<<<?loop.number/00$/
}

<<<:
<<<?loop.last
}

>>>
>>>
>>>
>>>
<<<*command in driver.commands
<<<?loop.index/(^|0)0$/
[[pack.def-script]] playFrom[[loop.index]]()[[pack.body]]
>>>
    [[>driver-command.tpl]]
<<<?loop.number/00$/
}

<<<:
<<<?loop.last
}

>>>
>>>
>>>
[[pack.def-script]] play()[[pack.body]]
<<<*query in driver.queries
<<<*answer in query.answers
    [[?loop.index/(^|0)0$/]]fill[[query.it.index]]From[[loop.index]]()[[pack.stop]][[/]]
>>>
>>>
<<<*command in driver.commands
    [[?loop.index/(^|0)0$/]]playFrom[[loop.index]]()[[pack.stop]][[/]]
>>>
    Scripted_Record.begin("end")[[pack.stop]]
    Scripted_Record.add(m.[[pack.get-state-name]])[[pack.stop]]
    Scripted_Record.add(m.[[pack.get-done]])[[pack.stop]]
<<<*var in machine.vars
    Scripted_Record.add(m.vars.[[var]])[[pack.stop]]
>>>
    Scripted_Record.end()[[pack.stop]]
}

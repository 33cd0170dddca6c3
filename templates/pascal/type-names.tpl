<<<# The types that a unit's name could hide. Namespaces are named before the machine is, so this
<<<# lists them both as they are and as they would be if the class had to give way to a keyword.
I[[machine.name|pascal]]Host
T[[machine.name|pascal]] T[[machine.name|pascal]]_
T[[machine.name|pascal]]State T[[machine.name|pascal]]_State
T[[machine.name|pascal]]Event T[[machine.name|pascal]]_Event
T[[machine.name|pascal]]Params T[[machine.name|pascal]]_Params
T[[machine.name|pascal]]Vars T[[machine.name|pascal]]_Vars
T[[machine.name|pascal]]Observer T[[machine.name|pascal]]_Observer

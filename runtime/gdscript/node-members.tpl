## Emitted for each state that is entered, with its name as it was drawn.
signal state_entered(state_name: String)
## Emitted once, in the frame in which the machine is found to have ended.
signal finished

const Machine = preload("[[machine.stem|in-quotes]].gd")

var machine := Machine.new()

## The node that has a method for each action and query.
@export var host_path: NodePath = ^".."
## Whether to advance in physics frames instead of drawn ones.
@export var in_physics: bool = false
<<<?machine.params

@export_group("Params")
<<<*it in machine.params
[[it.help|doc]]
@export[[?pack.has-range]]_range([[it.min]], [[it.max]])[[/]] var [[it.export]]: [[it.type]] = [[it.value]]:
    get:
        return machine.params.[[it]]
    set(value):
        machine.params.[[it]] = value
>>>
>>>

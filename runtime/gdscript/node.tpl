[[machine.notice|comment]]
extends Node
[[pack.doc]] Runs the machine once a frame, from when the node is ready until the machine ends.

[[>node-members.tpl]]


func _ready() -> void:
    if machine.host == null:
        machine.host = get_node_or_null(host_path)


func _process(delta: float) -> void:
    if not in_physics:
        _advance(delta)


func _physics_process(delta: float) -> void:
    if in_physics:
        _advance(delta)
<<<?machine.events


[[pack.doc]] The event is true during the next frame.
func raise_event(event: [[pack.node-event]]) -> void:
    machine.raise_event(event)
>>>


func _advance(delta: float) -> void:
    machine.advance(delta)
    if machine.is_done():
        set_process(false)
        set_physics_process(false)
        [[pack.tell-finished]]


[[>node-wiring.tpl]]

func _init() -> void:
    # warning-ignore:return_value_discarded
    machine.connect("state_entered", self, "_on_state_entered")


func _on_state_entered(_state: int) -> void:
    emit_signal("state_entered", machine.get_state_name())
<<<*it in machine.params


func _read_[[it.export]]() -> [[it.type]]:
    return machine.params.[[it]]


func _write_[[it.export]](value: [[it.type]]) -> void:
    machine.params.[[it]] = value
>>>

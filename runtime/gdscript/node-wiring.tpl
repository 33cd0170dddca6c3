func _init() -> void:
    machine.state_entered.connect(_on_state_entered)


func _on_state_entered(_state: Machine.State) -> void:
    state_entered.emit(machine.get_state_name())

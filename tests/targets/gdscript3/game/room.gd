# Two instances of one machine in nodes, and another machine beside them.
extends Node

const Door = preload("door.gd")
const Guard = preload("guard.gd")

var guard := Guard.new(self)


func _ready() -> void:
	for property in $Front.get_property_list():
		if property.usage & PROPERTY_USAGE_EDITOR and property.hint == PROPERTY_HINT_RANGE:
			print("> range of ", property.name, ": ", property.hint_string)
	$Front.machine.params.third = 0.5
	print("> third: ", $Front.third, " ", $Hall/Back.third == 1.0 / 3.0)
	guard.tick()


func say(text: String) -> void:
	print("> ", text)


func play_anim(text: String) -> void:
	say(text)


func distance() -> float:
	return 12.5


func _on_front_entered(state_name: String) -> void:
	print("> entered ", state_name)


func _on_front_finished() -> void:
	print("> the back is ", $Hall/Back.machine.get_state_name())
	$Hall/Back.raise_event(Door.Event.KNOCK)


func _on_back_finished() -> void:
	print("> the guard is in ", guard.get_state_name())
	get_tree().quit()

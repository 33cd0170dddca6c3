func _utf8(text):
    return text.to_utf8()


func _read_log():
    var file = File.new()
    return file.get_as_text() if file.open("res://godot.log", File.READ) == OK else ""

func _utf8(text):
    return text.to_utf8_buffer()


func _read_log():
    return FileAccess.get_file_as_string("res://godot.log")

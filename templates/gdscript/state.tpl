[[label|comment]]
[[note|comment]]
func [[state]]([[!init]]_[[/]]first: bool) -> void:
    [[>state-body.tpl]]
    [[>state-idles.tpl]]

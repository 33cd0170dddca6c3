[[label|comment]]
def [[state]](self, first: bool) -> None:
    [[>note.tpl]]
    [[>state-body.tpl]]
    [[>state-idles.tpl]]

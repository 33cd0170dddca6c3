[[machine.notice|comment]]
# A scripted host for `karakuri run`.
# warnings-disable
extends SceneTree


class Host:
    var _next = {}
    var _last = {}
    var _driver
<<<*it in machine.actions

    func [[it]]([[*arg in it.args]][[!loop.first]], [[/]]_[[arg.index]][[/]]):
        _driver._record("do [[it.index]]", [[[*arg in it.args]][[!loop.first]], [[/]]_[[arg.index]][[/]]])
>>>
<<<*query in driver.queries

    func [[query.it]]([[*arg in query.it.args]][[!loop.first]], [[/]]_[[arg.index]][[/]]):
        var _answer = _take([[query.it.index]], [[[query.answers]]])
        _driver._record("ask [[query.it.index]]", [[[*arg in query.it.args]]_[[arg.index]], [[/]]_answer])
        return _answer
>>>

    func _answer_with(_query, _from, _to):
        _next[_query] = _from
        _last[_query] = _to

    func _take(_query, _answers):
        var _index = _next.get(_query, 0)
        if _index < _last.get(_query, 0):
            _next[_query] = _index + 1
        return _answers[_index]


var m


# After an error Godot leaves one function, and would go on for ever, or end with success.
func _initialize():
    quit(1)
    var host = Host.new()
    host._driver = self
    m = load("res://machine.gd").new(host)
    [[pack.observe]]
    # Godot is slow to compile a long function, so each has a hundred commands.
    for first in range(0, [[driver.commands.count]], 100):
        call("_commands_from_" + str(first))
    _record("end", [m.get_state_name(), m.is_done()[[*var in machine.vars]], m.vars.[[var]][[/]]])
    if not "SCRIPT ERROR" in _read_log():
        quit(0)
<<<*command in driver.commands
<<<?loop.index/^0$|00$/


func _commands_from_[[loop.index]]():
>>>
    [[?command.answer]]m.host._answer_with([[command.it.index]], [[command.first]], [[command.last]])[[/]]
    [[?command.set]]m.[[command.target]] = [[command.value]][[/]]
    [[?command.raise]]m.raise_event(m.[[command.it.constant]])[[/]]
    [[?command.stop]]m.stop()[[/]]
    [[?command.ticks]]_play([[command.count]], [[?command.tick]]null[[:]][[command.value]][[/]])[[/]]
    [[?command.expect-state]]_record("expect", [m.get_state_name()])[[/]]
    [[?command.expect-in]]_record("expect", [m.is_in(m.[[command.state.constant]])])[[/]]
    [[?command.expect-done]]_record("expect", [m.is_done()])[[/]]
    [[?command.expect-value]]_record("expect", [m.[[command.target]]])[[/]]
>>>


func _play(count, dt):
    for _i in count:
        _record("tick", [])
        if dt == null:
            m.tick()
        else:
            m.advance(dt)
        if m.is_stalled():
            _record("stalled", [])


func _on_state_entered(state):
    _record("enter", [m.get_state_name() if state == m.get_state() else "?"])


func _record(line, values):
    for value in values:
        line += " " + _show(value)
    print("@kk " + line)


func _show(value):
    if value is String:
        return "x" + (_utf8(value).hex_encode() if value != "" else "")
    if value is float:
        return _show_float(value)
    return str(value).to_lower()


# In hexadecimal, since Godot cannot print every digit.
func _show_float(value):
    var buffer = StreamPeerBuffer.new()
    buffer.big_endian = true
    buffer.put_double(value)
    var digits = buffer.data_array.hex_encode()
    var head = ("0x" + digits.substr(0, 3)).hex_to_int()
    var exponent = head & 0x7ff
    var lead = ("-" if head > 0x7ff else "") + ("0x1." if exponent > 0 else "0x0.")
    return lead + digits.substr(3, 13) + "p" + str(exponent - 1023 if exponent > 0 else -1022)


[[>driver-system.tpl]]

"""Each test_ function runs in every language, and lua_test_ in that one."""
import random
import re
import socket
from collections.abc import Callable

from client import Client, Game, attach, reserve

Start = Callable[..., Game]
LIST = b"karakuri-debug 1 list\n"


def attach_and_poll(start: Start, **environment: str) -> tuple[Game, Client]:
    """The game then ticks only when the test says so."""
    game = start(**environment)
    game.frame = "poll"
    return game, attach(game)


def list_sockets(port: int) -> list[list[str]]:
    """The kernel's rows for 127.0.0.1:port. 3 is the state, 4 the queues."""
    with open("/proc/net/tcp") as table:
        return [row for row in map(str.split, table)
                if row[1] == f"0100007F:{port:04X}"]


def test_lists_each_machine_without_disturbing_the_editor(start: Start) -> None:
    game, editor = attach_and_poll(start)
    editor.order("pause 1")
    [hello] = Client(game, game.port(), LIST).until_closed()
    assert re.fullmatch(r"hello 1 Probe [0-9a-f]{16}-[0-9a-f]{8} \w+", hello)
    game.frame = "lamp"
    lamp = attach(game, "Lamp")
    lamp.order("break On", "watch 1")
    assert lamp.view("view 1 paused .*")[-1] == "frame On - -"
    assert game.gain() == [0]


def test_listens_on_loopback_only(start: Start) -> None:
    assert [row for row in list_sockets(start().port()) if row[3] == "0A"]


def test_shows_the_stack_and_transitions(start: Start) -> None:
    game, editor = attach_and_poll(start)
    editor.until('instance 1 running Idle "the%20first"')
    editor.order("raise 1 go")
    game.do("tick")
    game.do("tick")
    editor.send("watch 1")
    assert editor.view() == [
        "view 1 running 2", "enter 1 - Idle", "enter 2 Idle Work",
        "enter 2 Work 休み", "frame Work 0 0", "frame 休み 0 0",
        "param stride 1", "param timeLimit 2.5", "param loud false",
        'param word "a%20b"', "var total 1", "var 速さ 0.1"]
    game.do("tick")
    assert editor.view()[:3] == [
        "view 1 running 3", "enter 3 休み Back", "frame Work 1 0.25"]
    assert game.totals == [1001]
    game.do("tick")
    assert editor.view()[1] == "enter 4 Work Idle"
    editor.order("raise 1 quit")
    game.do("tick")
    editor.until("instance 1 done Over .*")


def test_pauses_steps_and_breaks(start: Start) -> None:
    game, editor = attach_and_poll(start)
    game.do("new")
    editor.order("pause 1")
    assert game.gain() == [0, 1]
    editor.order("step 1", "step 1")
    assert [game.gain()[0] for _ in range(3)] == [1, 1, 0]
    editor.order("resume 1", "pause *", "resume 2")
    game.do("new")
    assert game.gain() == [0, 1, 0]

    editor.order("resume *", "break Work", "break Back", "unbreak Back",
                 "raise 2 go")
    game.do("rush")
    assert game.states == ["Idle", "休み", "Idle"]
    assert editor.until("hit .*")[-2:] == [
        'instance 2 paused 休み ""', "hit 2 Work"]
    editor.order("resume 2")
    game.do("rush")
    assert game.gain() == [1, 1, 1]


def test_sets_values_in_any_locale(start: Start) -> None:
    game, editor = attach_and_poll(start, LC_ALL="de_DE", LANG="de_DE")
    game.do("new")
    text = '"%22%25%0A日本%20);x"'
    assert not editor.order(
        "set 1 stride 9", "set * stride 7", "set 2 stride 3",
        "set * timeLimit 0.30000000000000004", "set * loud true",
        f"set * word {text}", "set 1 total -2147483648", "set 1 速さ -1.5E-7")
    game.do("new")
    assert game.gain() == [7, 3, 7]
    editor.send("watch 1")
    assert editor.view()[-7:] == [
        "frame Idle 0 0", "param stride 7",
        "param timeLimit 0.30000000000000004", "param loud true",
        f"param word {text}", "var total -2147483641", "var 速さ -1.5e-07"]


REFUSED = {
    "unknown%20command": [
        "", "pause", "pause 1 1", "set 1 stride", "set 1 stride  2", "PAUSE 1",
        "set 1 word \"a\" b c", "ping a\0b", "os.exit()", "ping"],
    "bad%20id": [
        "pause 0", "pause -1", "pause 1.0", "pause 0x1", "pause 99999999999",
        "step *", "raise * go", "set * total 1", "watch x", "watch "],
    "unknown%20name": [
        "raise 1 stride", "set 1 go true", "break idle", "break __index",
        "set 1 time_limit 1"],
    "bad%20value": [
        "set 1 stride 1.5", "set 1 stride 1e1", "set 1 stride +1",
        "set 1 stride ", "set 1 timeLimit nan", "set 1 timeLimit inf",
        "set 1 timeLimit 1,5", "set 1 timeLimit 1.", "set 1 timeLimit 0x10",
        "set 1 timeLimit 1e", "set 1 timeLimit " + "1" * 99, "set 1 loud 1",
        "set 1 word x", 'set 1 word "', 'set 1 word "a"b"', 'set 1 word "%"',
        'set 1 word "%4"', 'set 1 word "%00"', 'set 1 word "%%41"'],
    "out%20of%20range": [
        "set 1 stride 101", "set 1 stride -1", "set 1 total 2147483648",
        "set 1 timeLimit 0.2", "set 1 速さ 1e999"],
}


def test_refuses_bad_lines_and_changes_nothing(start: Start) -> None:
    game, editor = attach_and_poll(start)
    editor.send("watch 1")
    before = editor.view()
    for reason, lines in REFUSED.items():
        assert editor.order(*lines) == [f'error "{reason}"'] * len(lines), lines
    editor.send("watch 1\r")
    assert editor.view() == before


def test_survives_noise(start: Start) -> None:
    game, editor = attach_and_poll(start)
    chance = random.Random(1)
    for _ in range(4):
        editor.offer(chance.randbytes(3000) + b"\n")
        assert editor.order()
    for byte in b"set 1 stride 5\n":
        editor.offer(bytes([byte]))
        game.do("tick")
    editor.order()
    assert game.gain() == [5]
    editor.order(*["pause 77"] * 300, "set 1 stride 6")
    assert game.gain() == [6]


def test_closes_on_an_endless_line(start: Start) -> None:
    game, editor = attach_and_poll(start)
    editor.send("pause 1", "ping " + "x" * 4090)
    editor.until("pong x{4090}")
    editor.offer(b"x" * 100000)
    editor.until_closed()
    assert game.gain() == [1]
    assert not attach(game).order()


def test_says_nothing_without_the_handshake(start: Start) -> None:
    game = start()
    port = game.port()
    tail = b"karakuri-debug 1 attach\nset * stride 0\n"
    strangers = [Client(game, port, first + tail) for first in [
        b"POST / HTTP/1.1\r\nHost: localhost\r\n\r\n", b"\n", b"\x16\x03\x01",
        b"GET / HTTP/1.1\r\nUpgrade: websocket\r\n\r\n", b"x" * 9000,
        b"karakuri-debug 2 attach\n", b"karakuri-debug 1 attach\0\n"]]
    for stranger in strangers:
        assert stranger.until_closed() == [] and stranger.unread == b""
    assert game.gain() == [1]


def test_silent_guests_keep_no_one_out(start: Start) -> None:
    game = start()
    port = game.port()
    silent = [Client(game, port, b"karakuri-") for _ in range(20)]
    assert not attach(game).order()
    assert silent[0].until_closed() == []
    silent[-1].send("debug 1 list")
    assert len(silent[-1].until_closed()) == 1


def test_goes_on_when_the_editor_dies(start: Start) -> None:
    for leave in Client.vanish, Client.close:
        game, editor = attach_and_poll(start)
        game.do("new")
        editor.order("set * stride 4", "pause 2", "break Work", "watch 1")
        game.do("poll")
        leave(editor)
        game.do("rush")  # which writes to the dead connection
        game.run_until(lambda: game.gain() == [4, 4])
        attach(game).order("raise 1 go")
        game.do("rush")
        assert game.gain() == [4, 4]


def test_a_new_editor_takes_over(start: Start) -> None:
    game, first = attach_and_poll(start)
    first.order("pause *")
    second = attach(game)
    assert first.until_closed()[-1] == "bye"
    second.until("instance 1 running .*")


def test_goes_on_when_the_editor_stops_reading(start: Start) -> None:
    game = start()
    port = game.port()
    editor = attach(game)
    editor.order("watch 1")
    queues: list[str] = []

    # An empty line earns a far longer answer. When every buffer on the way back
    # is full, the game stops reading.
    def is_choked() -> bool:
        if not queues or queues[-1].endswith(":00000000"):
            editor.offer(b"\n" * 4096)
        queues.extend(row[4] for row in list_sockets(port) if row[3] == "01")
        return queues[-10:].count(queues[-1]) == 10

    game.run_until(is_choked)
    game.do("rush")
    assert game.gain() == [1]
    editor.send("", "ping again")
    kinds = {line.split()[0] for line in editor.until("pong again")}
    assert kinds <= {"error", "view", "frame", "param", "var", "end", "beat",
                     "instance", "enter", "pong"}
    assert editor.view()[-2].startswith("var total ")


def test_instances_come_and_go(start: Start) -> None:
    game, editor = attach_and_poll(start)
    editor.order("pause 1")
    game.do("copy")
    editor.until('instance 2 running Idle ""')
    editor.order("watch 2")
    game.do("free")
    assert not editor.order("set 2 stride 9", "pause 2", "raise 2 go")
    game.do("new")
    editor.until("instance 3 running .*")
    assert game.gain() == [0, 1]
    editor.until("beat")
    assert [x.split()[1] for x in editor.until("instance 3 .*")] == ["1", "3"]


def test_keeps_hold_of_a_restored_instance(start: Start) -> None:
    game, editor = attach_and_poll(start)
    game.do("new")
    editor.order("pause 1", "raise 2 go")
    game.do("tick")
    game.do("tick")
    game.do("restore")
    editor.order("watch 1", "step 1")
    game.do("tick")
    assert editor.view("view 1 paused 1")[1] == "enter 1 休み Back"


def lua_test_follows_a_reload(start: Start) -> None:
    game, editor = attach_and_poll(start)
    game.do("new")
    [before] = Client(game, game.port(), LIST).until_closed()
    editor.order("set 2 stride 3", "pause 1")
    game.do("tick")
    game.regenerate(lambda xml: xml.replace("+= stride", "+= 2 * stride"))
    game.do("reload")
    assert editor.until("hello .*")[-1] != before
    editor.until("instance 2 running .*")
    assert game.gain() == [2, 6]
    editor.order("break Work", "raise 2 go")
    game.do("rush")
    editor.until("hit 2 Work")


def test_lists_a_crowd(start: Start) -> None:
    game, editor = attach_and_poll(start)
    game.do("crowd")
    ids: set[str] = set()
    while len(ids) < 2000:
        ids.add(editor.until("instance .*")[-1].split()[1])
    assert ids == {str(n + 1) for n in range(2000)}


def reserve_pair() -> tuple[socket.socket, socket.socket]:
    while True:
        first = reserve()
        try:
            return first, reserve(first.getsockname()[1] + 1)
        except OSError:
            first.close()


def test_takes_the_next_port_or_waits_for_one(start: Start) -> None:
    holders = reserve_pair()
    port = holders[0].getsockname()[1]
    occupant, second, third = (
        start(KARAKURI_DEBUG_PORT=f"{port}-{port + 1}") for _ in range(3))
    for game in occupant, second, third:
        assert game.gain() == [1]
    attach(second, port=port + 1)
    assert second.stderr() == ""
    attach(occupant, port=port)
    occupant.finish()

    def connects() -> bool:
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    third.run_until(connects)
    attach(third, port=port)
    assert third.stderr().count("Probe has no free port") == 1


def test_explains_a_bad_port_setting(start: Start) -> None:
    for setting in "70000", "9-", "http":
        game = start(KARAKURI_DEBUG_PORT=setting)
        assert game.gain() == [1]
        assert "KARAKURI_DEBUG_PORT must be a port" in game.stderr()


def test_can_be_turned_off(start: Start) -> None:
    for setting in "0", "off", "http":
        game = start(KARAKURI_DEBUG_PORT=setting)
        assert game.gain() == [1]
        assert game.has_socket() == (setting == "0")
        assert (game.stderr() == "") == (setting == "off")

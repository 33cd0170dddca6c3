"""A game that moves only when told to, and a client of its debug link."""
import os
import re
import select
import socket
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

PATIENCE = 60
HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("KARAKURI_BUILD_DIR", HERE.parents[1] / "build"))


def generate(target: str, folder: str, machine: Path, *options: str) -> None:
    subprocess.run([BUILD / "karakuri", "gen", machine, "-t", target, *options,
                    "--with", "debug", "-o", folder], check=True)


class Game:
    """A game that stalls fails the case, because it must answer each command."""

    def __init__(self, command: list[str], folder: str,
                 environment: dict[str, str]) -> None:
        self.folder = folder
        self.errors = tempfile.NamedTemporaryFile()
        self.process = subprocess.Popen(
            command, cwd=folder, env=os.environ | environment, bufsize=0,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.errors)
        self.frame = "tick"  # what it does while the test waits
        self.states: list[str] = []
        self.totals: list[int] = []

    def do(self, command: str) -> None:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(command.encode() + b"\n")
        ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
        assert ready, "the game has stalled"
        answer = self.process.stdout.readline()
        assert answer, "the game has died: " + self.stderr()
        words = answer.decode().split()
        self.states, self.totals = words[::2], [int(n) for n in words[1::2]]

    def run_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.01)
            self.do(self.frame)

    def gain(self) -> list[int]:
        """What one tick adds to each total."""
        self.do("poll")
        before = self.totals
        self.do("tick")
        return [new - old for old, new in zip(before, self.totals)]

    def stderr(self) -> str:
        with open(self.errors.name, errors="replace") as file:
            return file.read()

    def port(self, machine: str = "Probe") -> int:
        self.do(self.frame)
        pattern = rf"karakuri: {machine} listens on 127\.0\.0\.1:(\d+)"
        found = re.search(pattern, self.stderr())
        assert found, self.stderr()
        return int(found[1])

    def regenerate(self, edit: Callable[[str], str]) -> None:
        """Writes the Lua module again, from an edited machine."""
        machine = Path(self.folder, "probe.ksm")
        machine.write_text(edit((HERE / "probe.ksm").read_text()))
        generate("lua", self.folder, machine, "--with", "reload")

    def has_socket(self) -> bool:
        with os.scandir(f"/proc/{self.process.pid}/fd") as files:
            own = {os.readlink(file) for file in files}
        with open("/proc/net/tcp") as table:
            return any(f"socket:[{row.split()[9]}]" in own for row in table)

    def finish(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0, self.stderr()


class Client:
    def __init__(self, game: Game, port: int, first: bytes) -> None:
        self.game = game
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(first)
        self.socket.setblocking(False)
        self.unread = b""
        self.lines: list[str] = []

    def send(self, *lines: str) -> None:
        self.socket.sendall("".join(line + "\n" for line in lines).encode())

    def offer(self, data: bytes) -> int:
        """Sends what the game will take, and gives how much that was."""
        try:
            return self.socket.send(data)
        except (BlockingIOError, ConnectionError):
            return 0

    def receive(self) -> bool:
        """Gives whether the connection is closed."""
        try:
            while data := self.socket.recv(1 << 20):
                *whole, self.unread = (self.unread + data).split(b"\n")
                self.lines += [x.decode(errors="replace") for x in whole]
        except BlockingIOError:
            return False
        except ConnectionError:
            pass
        return True

    def until(self, pattern: str) -> list[str]:
        """Takes the lines up to and with the first that matches."""
        taken: list[str] = []

        def has_come() -> bool:
            is_closed = self.receive()
            for i, line in enumerate(self.lines):
                taken.append(line)
                if re.fullmatch(pattern, line):
                    del self.lines[:i + 1]
                    return True
            self.lines.clear()
            assert not is_closed, f"closed before {pattern}: {taken[-9:]}"
            return False

        self.game.run_until(has_come)
        return taken

    def until_closed(self) -> list[str]:
        self.game.run_until(self.receive)
        return self.lines

    def order(self, *lines: str) -> list[str]:
        """Gives the errors that the lines earn."""
        self.send(*lines, "ping mark")
        return [x for x in self.until("pong mark") if x.startswith("error ")]

    def view(self, heading: str = "view .*") -> list[str]:
        return self.until(heading)[-1:] + self.until("end")[:-1]

    def close(self) -> None:
        self.socket.close()

    def vanish(self) -> None:
        """Resets the connection, as the death of an editor does."""
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER,
                               struct.pack("ii", 1, 0))
        self.socket.close()


def attach(game: Game, machine: str = "Probe", port: int = 0) -> Client:
    client = Client(game, port or game.port(machine),
                    b"karakuri-debug 1 attach\n")
    client.until(f"hello 1 {machine} .*")
    return client


def reserve(port: int = 0) -> socket.socket:
    """Keeps a port from strangers. A game can have it until this listens."""
    holder = socket.socket()
    holder.bind(("127.0.0.1", port))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return holder

#!/usr/bin/env python3
"""Plays cases.py against the same game in each language, and prints TAP.

Arguments pick cases by a part of their name, such as `lua:` or `noise`.
"""
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

sys.dont_write_bytecode = True

import cases  # noqa: E402
from client import HERE, Game, generate  # noqa: E402

Case = Callable[[cases.Start], None]


class Platform(NamedTuple):
    target: str
    build: list[str]
    runs: list[list[str]]  # the cases take turns at them
    unfit: Case | None = None


C_FILES = ["-std=c99", "-I.", f"{HERE}/game.c", "probe.c", "lamp.c"]
MCS = ["mcs", "-warnaserror+", "-codepage:utf8", "-out:game.exe",
       f"{HERE}/Game.cs", "probe.cs", "lamp.cs"]
PLATFORMS = {
    "c": Platform("c", ["cc", "-g", "-fsanitize=address,undefined",
                        "-fno-sanitize-recover=all", "-o", "game", *C_FILES],
                  [["./game"]]),
    "csharp": Platform("csharp", MCS, [["mono", "game.exe"]]),
    "lua": Platform("lua", ["lua5.4", "-e", "require('socket')"],
                    [[lua, f"{HERE}/game.lua"]
                     for lua in ("lua5.4", "lua5.1", "luajit")]),
}

# These run only when an argument names them, because they are slow to start.
SLOW_PLATFORMS = {
    "dotnet": Platform("csharp", MCS, [
        ["dotnet", "exec", "--runtimeconfig", f"{HERE}/dotnet.json",
         "game.exe"]]),
    "winsock": Platform("c", [
        "zig", "cc", "-target", "x86_64-windows-gnu", "-Wall", "-Wextra",
        "-Werror", "-o", "game.exe", *C_FILES, "-lws2_32"],
        [["wine", "game.exe"]],
        cases.test_can_be_turned_off),  # /proc does not show whose a socket is
}


def build(platform: Platform, folder: str) -> None:
    os.mkdir(folder)
    generate(platform.target, folder, HERE / "lamp.ksm")
    # The link must get on with these.
    generate(platform.target, folder, HERE / "probe.ksm",
             "--with", "reload" if platform.target == "lua" else "save")
    subprocess.run(platform.build, cwd=folder, check=True)


def play(case: Case, command: list[str], folder: str) -> bool:
    games: list[Game] = []

    def start(**environment: str) -> Game:
        usual = {"KARAKURI_DEBUG_PORT": "0", "LC_ALL": "C.UTF-8"}
        if "LC_ALL" in environment:
            usual["LOCPATH"] = make_locale(environment["LC_ALL"], folder)
        games.append(Game(command, folder, usual | environment))
        return games[-1]

    try:
        case(start)
        for game in games:
            game.finish()
        return True
    except Exception:
        for line in traceback.format_exc().splitlines():
            print("#", line)
        return False
    finally:
        for game in games:
            game.process.kill()
            game.process.wait()


def make_locale(name: str, folder: str) -> str:
    place = Path(folder).parent
    if not (place / name).exists():
        subprocess.run(["localedef", "-i", name, "-f", "ISO-8859-1",
                        place / name], check=True)
    return str(place)


def list_cases(patterns: list[str]) -> Iterator[tuple[str, Platform, Case]]:
    slow = {name: platform for name, platform in SLOW_PLATFORMS.items()
            if any(part.startswith(name) for part in patterns)}
    for prefix, platform in (PLATFORMS | slow).items():
        for name, case in list(vars(cases).items()):
            title = f"{prefix}:{name.partition('test_')[2]}"
            if (name.startswith(("test_", f"{prefix}_test_"))
                    and case is not platform.unfit
                    and any(part in title for part in patterns or [""])):
                yield title, platform, case


def main(root: str, patterns: list[str]) -> bool:
    count, passed = 0, True
    for count, (title, platform, case) in enumerate(list_cases(patterns), 1):
        built, folder = f"{root}/{title.split(':')[0]}", f"{root}/{count}"
        missing = [words[0] for words in [platform.build, *platform.runs]
                   if "/" not in words[0] and not shutil.which(words[0])]
        if missing:
            print(f"ok {count} - {title} # SKIP {missing[0]} is not installed")
            continue
        if not os.path.exists(built):
            build(platform, built)
        shutil.copytree(built, folder)
        turn = count + int(os.environ.get("RANDOM_SEED", 0))
        ok = play(case, platform.runs[turn % len(platform.runs)], folder)
        print(f"{'' if ok else 'not '}ok {count} - {title}", flush=True)
        passed = passed and ok
    print(f"1..{count}")
    return passed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(scratch, sys.argv[1:]) else 1)

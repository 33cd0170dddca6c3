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
from collections.abc import Callable
from pathlib import Path

sys.dont_write_bytecode = True

import cases  # noqa: E402
from client import Game  # noqa: E402

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("KARAKURI_BUILD_DIR", HERE.parents[1] / "build"))

# The target, how to build the game, and the ways to run it, which take turns.
LANGUAGES = {
    "c": (["cc", "-std=c99", "-g", "-fsanitize=address,undefined",
           "-fno-sanitize-recover=all", "-I.", "-o", "game",
           f"{HERE}/game.c", "probe.c", "lamp.c"],
          [["./game"]]),
    "csharp": (["mcs", "-warnaserror+", "-codepage:utf8", "-out:game.exe",
                f"{HERE}/Game.cs", "probe.cs", "lamp.cs"],
               [["mono", "game.exe"]]),
    "lua": (["lua5.4", "-e", "require('socket')"],
            [[lua, f"{HERE}/game.lua"]
             for lua in ("lua5.4", "lua5.1", "luajit")]),
}


def build(target: str, folder: str) -> None:
    os.mkdir(folder)
    subprocess.run([BUILD / "karakuri", "gen", HERE / "probe.ksm",
                    HERE / "lamp.ksm", "-t", target, "--with", "debug",
                    "-o", folder], check=True)
    subprocess.run(LANGUAGES[target][0], cwd=folder, check=True)


def play(case: Callable[[cases.Start], None], command: list[str],
         folder: str) -> bool:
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


def main(root: str, patterns: list[str]) -> bool:
    tests = [(name[5:], case) for name, case in vars(cases).items()
             if name.startswith("test_")]
    count, passed = 0, True
    for target, (compiler, commands) in LANGUAGES.items():
        folder = f"{root}/{target}"
        missing = [x[0] for x in [compiler, *commands]
                   if "/" not in x[0] and not shutil.which(x[0])]
        for index, (name, case) in enumerate(tests):
            title = f"{target}:{name}"
            if patterns and not any(part in title for part in patterns):
                continue
            count += 1
            if missing:
                print(f"ok {count} - {title} # SKIP {missing[0]} is missing")
                continue
            if not os.path.exists(folder):
                build(target, folder)
            turn = index + int(os.environ.get("RANDOM_SEED", 0))
            ok = play(case, commands[turn % len(commands)], folder)
            print(f"{'' if ok else 'not '}ok {count} - {title}", flush=True)
            passed = passed and ok
    print(f"1..{count}")
    return passed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(scratch, sys.argv[1:]) else 1)

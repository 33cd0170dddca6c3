#!/usr/bin/env python3
"""Tries dicebot on files of cases: TOML [[ test ]] tables, or one JSON object a line."""

import argparse
import codecs
import io
import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FLAGS = ("secret", "success", "failure", "critical", "fumble")
TIMEOUT_SECONDS = 60


class BadFile(Exception):
    """The message starts with the place of the fault."""


@dataclass
class Case:
    place: str
    system: str
    input: str
    rands: str
    expected: dict[str, str | bool]


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from error
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path}:{line}: this is not UTF-8") from error
    return re.sub(r"\r\n?", "\n", text)


def read_toml(path: Path) -> Iterator[tuple[str, Any]]:
    text = read_text(path)
    try:
        tables = tomllib.loads(text).get("test", [])
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{path}: {error}") from error
    if not isinstance(tables, list):
        raise BadFile(f"{path}: each case must start with [[ test ]]")
    # tomllib keeps no positions, so they come from the headers if each table has one.
    lines = [number for number, line in enumerate(text.split("\n"), 1)
             if re.match(r"\s*\[\[\s*test\s*\]\]", line)]
    for index, table in enumerate(tables):
        has_line = len(lines) == len(tables)
        yield (f"{path}:{lines[index]}" if has_line else f"{path}: case {index + 1}"), table


def read_json_lines(path: Path) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            if line.strip():
                yield f"{path}:{number}", json.loads(line)
        except json.JSONDecodeError as error:
            raise BadFile(f"{path}:{number}:{error.colno}: {error.msg}") from error


def spell_rands(place: str, rands: Any) -> str:
    if isinstance(rands, list):
        pairs = [[rand.get("sides"), rand.get("value")] if isinstance(rand, dict) else rand
                 for rand in rands]
        if all(isinstance(pair, list) and list(map(type, pair)) == [int, int] for pair in pairs):
            return ",".join(f"{sides}:{value}" for sides, value in pairs)
    raise BadFile(f"{place}: 'rands' must be a list, each with whole sides and a whole value")


def make_case(place: str, fields: Any, system_key: str) -> Case:
    if not isinstance(fields, dict):
        raise BadFile(f"{place}: a case must have named fields")
    texts = (system_key, "input", "output")
    for key in texts:
        if not isinstance(fields.get(key), str):
            raise BadFile(f"{place}: '{key}' must be given, as a string")
    for key in FLAGS:
        if not isinstance(fields.get(key, False), bool):
            raise BadFile(f"{place}: '{key}' must be true or false")
    expected = {"output": fields["output"]} | {key: fields.get(key, False) for key in FLAGS}
    rands = spell_rands(place, fields.get("rands", []))
    return Case(place, fields[system_key], fields["input"], rands, expected)


def read_cases(path: Path) -> list[Case]:
    if path.is_dir():
        cases = [case for file in sorted(path.glob("*.toml")) for case in read_cases(file)]
    elif path.suffix.lower() == ".toml":
        cases = [make_case(place, fields, "game_system") for place, fields in read_toml(path)]
    else:
        cases = [make_case(place, fields, "system") for place, fields in read_json_lines(path)]
    if not cases:
        raise BadFile(f"{path}: there are no cases here")
    return cases


def quote(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def find_faults(dicebot: str, case: Case) -> list[str]:
    arguments = ["--json", f"--system={case.system}", f"--rands={case.rands}", "--", case.input]
    try:
        run = subprocess.run([dicebot, *(argument.encode() for argument in arguments)],
                             stdin=subprocess.DEVNULL, capture_output=True,
                             timeout=TIMEOUT_SECONDS)
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        return [f"cannot run {dicebot}: {error}"]
    if run.returncode != 0:
        return [f"status {run.returncode}", *run.stderr.decode(errors="replace").splitlines()]
    answer = json.loads(run.stdout)
    return [f"{key} is {quote(answer[key])}, not {quote(value)}"
            for key, value in case.expected.items() if answer[key] != value]


def run_cases(dicebot: str, cases: list[Case], is_tap: bool) -> int:
    """Returns how many failed."""
    failed = 0
    for number, case in enumerate(cases, 1):
        faults = find_faults(dicebot, case)
        failed += bool(faults)
        title = f"{case.place}: {case.system} {quote(case.input)}"
        if is_tap:
            # In TAP, a hash would start a directive.
            print("not ok" if faults else "ok", number, "-", title.replace("#", r"\u0023"))
        elif faults:
            print(title)
        for fault in faults:
            print("#  " if is_tap else "   ", fault)
    print(f"1..{len(cases)}" if is_tap else f"{len(cases) - failed} passed, {failed} failed")
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dicebot", default="dicebot", help="the program to try")
    parser.add_argument("--tap", action="store_true", help="report each case, in TAP")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE",
                        help="a .toml file, a folder of them, or JSON lines")
    options = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        cases = [case for path in options.files for case in read_cases(path)]
    except BadFile as error:
        print(error, file=sys.stderr)
        return 1
    return 1 if run_cases(options.dicebot, cases, options.tap) else 0


if __name__ == "__main__":
    sys.exit(main())

[[machine.notice|comment]]
<<<?machine.uses.oddities
# The machine has conditions with only one answer, or the like. They are kept as they were drawn.
# mypy: disable-error-code="comparison-overlap"
>>>
[[>note.tpl]]

from __future__ import annotations

[[?machine.params]]from dataclasses import dataclass[[:]][[?machine.vars]]from dataclasses import dataclass[[/]][[/]]
from enum import Enum
from typing import Callable, Final, Protocol


[[>types.tpl]]
[[>support.tpl]]
<<<*embed in machine.embeds


[[embed]]
>>>


class [[machine]]:
    """The state machine. Its first tick enters the start state."""

    [[>interface.tpl]]
<<<*state in machine.states

    [[>state.tpl]]
    [[>state-helpers.tpl]]
>>>

    [[>manager.tpl]]


[[>tables.tpl]]

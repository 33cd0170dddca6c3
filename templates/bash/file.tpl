[[machine.notice|comment]]
# shellcheck shell=bash
<<<?machine.uses.oddities
# The machine has conditions with only one answer, or the like. They are kept as they were drawn.
# shellcheck disable=SC2050,SC2055,SC2056
>>>
<<<?machine.uses.multiply-int
# Division rounds toward zero, so the order of / and * is the machine's to choose.
# shellcheck disable=SC2017
>>>

if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] < 404)); then
    echo '[[machine]]: Bash 4.4 or later is needed' >&2
    return 2
fi
<<<?note

[[note|comment]]
>>>
<<<?machine.functions

# The host defines these functions. A bool query succeeds or fails, and any other sets REPLY.
<<<*it in machine.functions
#
#   [[machine]]_host_[[it]] INSTANCE[[*arg in it.args]] [[arg|upper]][[/]][[?it.type]] -> [[it.type]][[/]]
[[it.help|help]]
>>>
>>>

[[>interface.tpl]]
<<<*embed in machine.embeds

[[embed]]
>>>
<<<*state in machine.states

[[>state.tpl]]
[[>state-helpers.tpl]]
>>>

[[>manager.tpl]]

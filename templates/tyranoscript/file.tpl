[[machine.notice|scenario-comment]]
<<<?note
;
[[note|scenario-comment]]
>>>
;
; Call this file once, from first.ks. Each macro takes id=NAME, for an instance in f.NAME.
; Without that, the instance is in f.[[machine.prefix]].

*[[machine.prefix]]

[iscript]
[[pack.script|script]]
[endscript]

; Makes the instance anew. Its first tick enters the start state.
[macro name="[[machine.prefix]]_start"]
[eval exp="karakuri.[[machine]].start(mp.id)"]
[endmacro]

; One tick. dt=SECONDS adds to the time spent in each state.
[macro name="[[machine.prefix]]_tick"]
[eval exp="karakuri.[[machine]].get(mp.id).advance(Number(mp.dt||0))"]
[endmacro]
<<<?machine.events

; event=NAME is true during the next tick.
[macro name="[[machine.prefix]]_raise"]
[eval exp="karakuri.[[machine]].get(mp.id).raise(mp.event)"]
[endmacro]
>>>

; Leaves every active state, and ends the machine.
[macro name="[[machine.prefix]]_stop"]
[eval exp="karakuri.[[machine]].get(mp.id).stop()"]
[endmacro]

; Calls the label that is named after the current state, in storage=FILE.
[macro name="[[machine.prefix]]_scene"]
[call storage="&mp.storage" target="&'*'+karakuri.[[machine]].get(mp.id).stateName"]
[endmacro]

[return]

[[machine.notice|comment]]
<<<?note
//
[[note|comment]]
>>>

#ifndef KARAKURI_[[machine.macro]]_H
#define KARAKURI_[[machine.macro]]_H

#include <stdbool.h>
[[?pack.with.save]]#include <stddef.h>[[/]]
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
<<<*state in machine.states
    [[state.constant]][[!loop.last]],[[/]]
>>>
} [[machine]]State;
<<<?machine.events

typedef enum {
<<<*event in machine.events
    [[event.help|comment]]
    [[event]][[!loop.last]],[[/]]
>>>
} [[machine]]Event;
>>>
<<<?machine.params

typedef struct {
<<<*it in machine.params
    [[it.help|comment]]
    [[>declare.tpl]];
>>>
} [[machine]]Params;
>>>
<<<?machine.vars

typedef struct {
<<<*it in machine.vars
    [[it.help|comment]]
    [[>declare.tpl]];
>>>
} [[machine]]Vars;
>>>

<<<?pack.with.debug
[[>debug-instance.tpl]]

>>>
[[>instance.tpl]]

// Sets every param and var to its first value. The first tick enters the start state.
void [[machine.prefix]]_start([[machine]] *m, void *user);
void [[machine.prefix]]_tick([[machine]] *m);
// A tick that also adds dt to `elapsed`.
void [[machine.prefix]]_advance([[machine]] *m, double dt);
// Leaves every active state, and ends the machine.
void [[machine.prefix]]_stop([[machine]] *m);
<<<?machine.events
// The event is true during the next tick.
void [[machine.prefix]]_raise([[machine]] *m, [[machine]]Event event);
>>>
<<<?pack.with.debug
// Serves the editor without a tick. Call it on each frame in which the instance is not ticked.
void [[machine.prefix]]_debug_poll([[machine]] *m);
>>>

bool [[machine.prefix]]_done(const [[machine]] *m);
// Whether the last tick was cut short after [[machine.max-steps]] steps.
bool [[machine.prefix]]_stalled(const [[machine]] *m);
bool [[machine.prefix]]_is_in(const [[machine]] *m, [[machine]]State state);
const char *[[machine.prefix]]_state_name(const [[machine]] *m);
<<<?pack.with.save
[[>save-header.tpl]]
>>>
<<<?machine.functions

// The host defines these.
<<<*function in machine.functions

[[function.help|comment]]
[[>return-type.tpl]][[function]]([[machine]] *m[[*it in function.args]], [[>declare.tpl]][[/]]);
>>>
>>>

#ifdef __cplusplus
}
#endif

#endif

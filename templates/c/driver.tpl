[[machine.notice|comment]]
// A scripted host for `karakuri run`.

#include <stdio.h>

#include "machine.h"

#pragma GCC diagnostic ignored "-Woverlength-strings"

#define PUT_int(value) printf(" %ld", (long)(value))
#define PUT_float(value) printf(" %.17g", (double)(value))
#define PUT_bool(value) printf(" %s", (value) ? "true" : "false")
#define RECORD(kind) printf("@kk %s", kind)
#define END_RECORD() printf("\n")

static void PUT_string(const char *text)
{
    printf(" x");
    for (; *text; text++) printf("%02x", (unsigned char)*text);
}
<<<*function in machine.actions

void [[function]]([[machine]] *m[[*it in function.args]], [[it.type]] a[[it.index]][[/]])
{
    (void)m;
    RECORD("do [[function.index]]");
<<<*it in function.args
    PUT_[[it.type.name]](a[[it.index]]);
>>>
    END_RECORD();
}
>>>
<<<*query in driver.queries

static [[query.it.type]] answers[[query.it.index]][] = {[[query.answers]]};
static int next[[query.it.index]], last[[query.it.index]];

[[query.it.type]] [[query.it]]([[machine]] *m[[*it in query.it.args]], [[it.type]] a[[it.index]][[/]])
{
    [[query.it.type]] answer = answers[[query.it.index]][next[[query.it.index]]];
    (void)m;
    if (next[[query.it.index]] < last[[query.it.index]]) next[[query.it.index]]++;
    RECORD("ask [[query.it.index]]");
<<<*it in query.it.args
    PUT_[[it.type.name]](a[[it.index]]);
>>>
    PUT_[[query.it.type.name]](answer);
    END_RECORD();
    return answer;
}
>>>

static void observe([[machine]] *m, [[machine]]State state)
{
    if (![[machine.prefix]]_is_in(m, state)) return;
    RECORD("enter");
    PUT_string([[machine.prefix]]_state_name(m));
    END_RECORD();
}
<<<?pack.with.save

bool restore([[machine]] *m, const char *text)
{
    static char reason[1 << 16];
    [[machine.prefix]]_start(m, NULL);
    m->observer = observe;
    const bool fits = [[machine.prefix]]_restore(m, text, reason, sizeof reason);
    RECORD("restore");
    PUT_string(reason);
    END_RECORD();
    return fits;
}

void save(const [[machine]] *m)
{
    static char text[[[machine.macro]]_SAVE_SIZE];
    [[machine.prefix]]_save(m, text, sizeof text);
    RECORD("save");
    PUT_string(text);
    END_RECORD();
}
>>>

int main(void)
{
    [[machine]] instance;
    [[machine]] *m = &instance;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); // a crash in native code must not lose the trace
    [[machine.prefix]]_start(m, NULL);
    m->observer = observe;
<<<*command in driver.commands
<<<?command.answer
    next[[command.it.index]] = [[command.first]];
    last[[command.it.index]] = [[command.last]];
>>>
    [[?command.set]][[command.target]] = [[command.value]];[[/]]
    [[?command.raise]][[machine.prefix]]_raise(m, [[command.it]]);[[/]]
    [[?command.stop]][[machine.prefix]]_stop(m);[[/]]
<<<?command.restore
    if (!restore(m, [[command.source|quote]])) return 0;
>>>
    [[?command.save]]save(m);[[/]]
<<<?command.ticks
    for (long i = 0; i < [[command.count]]; i++) {
        RECORD("tick\n");
        [[machine.prefix]]_[[?command.tick]]tick(m)[[:]]advance(m, [[command.value]])[[/]];
        if ([[machine.prefix]]_stalled(m)) RECORD("stalled\n");
    }
>>>
<<<?command.expects
    RECORD("expect");
    [[?command.expect-state]]PUT_string([[machine.prefix]]_state_name(m));[[/]]
    [[?command.expect-in]]PUT_bool([[machine.prefix]]_is_in(m, [[command.state.constant]]));[[/]]
    [[?command.expect-done]]PUT_bool([[machine.prefix]]_done(m));[[/]]
    [[?command.expect-value]]PUT_[[command.it.type.name]]([[command.target]]);[[/]]
    END_RECORD();
>>>
>>>
    RECORD("end");
    PUT_string([[machine.prefix]]_state_name(m));
    PUT_bool([[machine.prefix]]_done(m));
<<<*var in machine.vars
    PUT_[[var.type.name]](m->vars.[[var]]);
>>>
    END_RECORD();
    return 0;
}

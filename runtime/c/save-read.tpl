typedef struct {
    long state;
    long next; // or -1
    double elapsed;
    int32_t ticks;
    int32_t paused_by;
    bool fresh;
    bool has_called;
} [[machine]]SaveFrame;

// All of a save is read into this before the instance is touched.
typedef struct {
    [[machine]]SaveFrame frames[[[machine.start.frames]]];
    int count;
    bool done;
<<<?machine.vars
    [[machine]]Vars vars;
    bool inherited[[[machine.vars.count]]];
>>>
    [[?machine.events]]bool raised[[[machine.events.count]]];[[/]]
} [[machine]]SaveContents;

static void [[machine.prefix]]_save_read_heading([[machine]]SaveReader *in, const char *text)
{
    in->word = in->end = text;
    in->line = 1;
    [[machine.prefix]]_save_advance(in);
    if (![[machine.prefix]]_save_take(in, "karakuri-save")) [[machine.prefix]]_save_refuse(in, "this is not a Karakuri save", NULL);
    if (![[machine.prefix]]_save_take(in, "1")) [[machine.prefix]]_save_refuse(in, "the save is of an unknown version", NULL);
}

// This goes first, so that a damaged name is not taken for an edit of the machine.
static void [[machine.prefix]]_save_check_whole([[machine]]SaveReader *in, const char *text)
{
    while (*in->word) {
        if (![[machine.prefix]]_save_take(in, "\n")) [[machine.prefix]]_save_advance(in);
        else if ([[machine.prefix]]_save_is_at(in, "end")) break;
    }
    char digits[9];
    [[machine]]SaveWriter out = {digits, sizeof digits, 0, 0};
    uint32_t sum = 0;
    while (text < in->word) sum = [[machine.prefix]]_save_sum(sum, *text++);
    [[machine.prefix]]_save_put_int(&out, sum);
    if (![[machine.prefix]]_save_take(in, "end")) [[machine.prefix]]_save_refuse(in, "the save is cut short", NULL);
    if (![[machine.prefix]]_save_take(in, digits) && ![[machine.prefix]]_save_take(in, "unchecked")) {
        [[machine.prefix]]_save_refuse(in, "the save is damaged: its checksum is wrong", NULL);
    }
    while ([[machine.prefix]]_save_is_at(in, "\n")) [[machine.prefix]]_save_advance(in);
    [[machine.prefix]]_save_require(in, !*in->word);
}

static void [[machine.prefix]]_save_read_machine([[machine]]SaveReader *in)
{
    [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_take(in, "\n") && [[machine.prefix]]_save_take(in, "machine") && *in->word != '\n');
    if (![[machine.prefix]]_save_take(in, [[machine.name|quote]])[[*old in machine.was]] && ![[machine.prefix]]_save_take(in, [[old|quote]])[[/]]) {
        [[machine.prefix]]_save_refuse(in, "the save is of another machine,", in->word);
    }
    [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_take(in, "\n"));
}

static long [[machine.prefix]]_save_read_state([[machine]]SaveReader *in)
{
    const long state = [[machine.prefix]]_save_find(in, [[machine.prefix]]_save_states)->index;
    if (state < 0 && *in->word != '\n') [[machine.prefix]]_save_refuse(in, "there is no state named", in->word);
    [[machine.prefix]]_save_skip(in);
    return state < 0 ? 0 : state;
}

static int32_t [[machine.prefix]]_save_read_count([[machine]]SaveReader *in, int32_t least)
{
    int32_t count = 0;
    [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_parse_int(in->word, in->end, &count) && count >= least);
    [[machine.prefix]]_save_advance(in);
    return count;
}

static [[machine]]SaveFrame [[machine.prefix]]_save_read_frame([[machine]]SaveReader *in, [[machine]]SaveContents *save)
{
    [[machine]]SaveFrame frame = {[[machine.prefix]]_save_read_state(in), -1, 0.0, 0, 0, false, false};
    if (save->count == 0 && [[machine.prefix]]_save_take(in, "done")) {
        save->done = true;
        return frame;
    }
    frame.fresh = [[machine.prefix]]_save_take(in, "fresh");
    if (!frame.fresh) {
        [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_take(in, "ticks"));
        frame.ticks = [[machine.prefix]]_save_read_count(in, 0);
        [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_take(in, "elapsed") && [[machine.prefix]]_save_parse_float(in->word, in->end, &frame.elapsed));
        [[machine.prefix]]_save_advance(in);
        frame.has_called = [[machine.prefix]]_save_take(in, "called");
        if ([[machine.prefix]]_save_take(in, "next")) frame.next = [[machine.prefix]]_save_read_state(in);
    }
    if ([[machine.prefix]]_save_take(in, "paused")) frame.paused_by = [[machine.prefix]]_save_read_count(in, save->count + 1);
<<<!machine.uses.branches
    if (frame.next >= 0) {
        [[machine.prefix]]_save_refuse(in, "the machine has no branch left to lead to", [[machine.prefix]]_save_states[frame.next].name);
    }
>>>
<<<!machine.uses.pauses
    if (frame.paused_by) {
        [[machine.prefix]]_save_refuse(in, "the machine has no pause left to hold", [[machine.prefix]]_save_states[frame.state].name);
    }
>>>
    return frame;
}

// A frame stands on one that called it or that it paused, and pauses nest.
static void [[machine.prefix]]_save_check_support([[machine]]SaveReader *in, const [[machine]]SaveContents *save, int32_t paused_by)
{
    for (int i = 0; i < save->count; i++) {
        const [[machine]]SaveFrame *below = &save->frames[i];
        [[machine.prefix]]_save_require(in, below->paused_by <= save->count || (paused_by && paused_by <= below->paused_by));
        if (i + 1 < save->count || below->paused_by == save->count) continue;
        [[machine.prefix]]_save_require(in, below->has_called && below->next < 0);
        if (![[machine.prefix]]_save_needs[below->state].calls) {
            [[machine.prefix]]_save_refuse(in, "there is no longer a call in", [[machine.prefix]]_save_states[below->state].name);
        }
    }
}

// Whether the state can run at the next level, so that the stack can neither overflow nor empty.
static void [[machine.prefix]]_save_check_room([[machine]]SaveReader *in, const [[machine]]SaveContents *save, long state)
{
    int needed = save->count + [[machine.prefix]]_save_needs[state].frames;
    for (int i = 0; i < save->count; i++) {
        const [[machine]]SaveFrame *below = &save->frames[i];
        if (!below->paused_by || below->paused_by > save->count) needed += [[machine.prefix]]_save_needs[below->state].pause_frames;
    }
    if (save->count == 0 && [[machine.prefix]]_save_needs[state].can_return) {
        [[machine.prefix]]_save_refuse(in, "a return with no caller can be reached from", [[machine.prefix]]_save_states[state].name);
    }
    if (needed > [[machine.start.frames]]) [[machine.prefix]]_save_refuse(in, "the stack has become too small for", [[machine.prefix]]_save_states[state].name);
}

static void [[machine.prefix]]_save_read_stack([[machine]]SaveReader *in, [[machine]]SaveContents *save)
{
    bool is_complete = false;
    while ([[machine.prefix]]_save_take(in, "frame")) {
        const [[machine]]SaveFrame frame = [[machine.prefix]]_save_read_frame(in, save);
        [[machine.prefix]]_save_check_support(in, save, frame.paused_by);
        if (!save->done) [[machine.prefix]]_save_check_room(in, save, frame.state);
        if (frame.next >= 0) [[machine.prefix]]_save_check_room(in, save, frame.next);
        [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_take(in, "\n"));
        if ([[machine.prefix]]_save_is_refused(in)) return;
        save->frames[save->count++] = frame;
        is_complete = !frame.paused_by;
    }
    [[machine.prefix]]_save_require(in, is_complete);
}
<<<?machine.vars

static bool [[machine.prefix]]_save_parse_var(const [[machine]]SaveReader *in, [[machine]]Vars *vars, long index)
{
    switch (index) {
<<<*it in machine.vars
<<<?it.type.bool
    case [[it.index]]: return (vars->[[it]] = [[machine.prefix]]_save_is_at(in, "true")) || [[machine.prefix]]_save_is_at(in, "false");
<<<:
    case [[it.index]]: return [[machine.prefix]]_save_parse_[[it.type.name]](in->word, in->end, &vars->[[it]]);
>>>
>>>
    default: return false;
    }
}
>>>

static void [[machine.prefix]]_save_read_values([[machine]]SaveReader *in, [[machine]]SaveContents *save)
{
    [[!machine.vars]][[!machine.events]](void)save;[[/]][[/]]
<<<*it in machine.vars
    save->vars.[[it]] = [[it.value]];
>>>
    while (![[machine.prefix]]_save_is_refused(in) && ![[machine.prefix]]_save_is_at(in, "end")) {
        if ([[machine.prefix]]_save_take(in, "var")) {
<<<?machine.vars
            const [[machine]]SaveName *var = [[machine.prefix]]_save_find(in, [[machine.prefix]]_save_vars);
            const bool is_old = var - [[machine.prefix]]_save_vars >= [[machine.vars.count]];
            [[machine.prefix]]_save_skip(in);
            // A save with both of a var's names is from before the rename, so the old one counts.
            if (var->name && (is_old || !save->inherited[var->index])) {
                save->inherited[var->index] = is_old;
                if (![[machine.prefix]]_save_parse_var(in, &save->vars, var->index)) {
                    [[machine.prefix]]_save_refuse(in, "the value does not fit the type of", [[machine.prefix]]_save_vars[var->index].name);
                }
            }
<<<:
            [[machine.prefix]]_save_skip(in);
>>>
        } else {
            [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_take(in, "event"));
<<<?machine.events
            const [[machine]]SaveName *event = [[machine.prefix]]_save_find(in, [[machine.prefix]]_save_events);
            if (event->name) save->raised[event->index] = true;
>>>
        }
        [[machine.prefix]]_save_skip(in);
        [[machine.prefix]]_save_require(in, [[machine.prefix]]_save_take(in, "\n"));
    }
}

static void [[machine.prefix]]_save_apply_frame([[machine]][[?machine.uses.nested]]Frame[[/]] *frame, const [[machine]]SaveFrame *saved)
{
    frame->state = ([[pack.kept-state]])saved->state;
    [[?machine.uses.branches]]frame->next = ([[pack.kept-state]])(saved->next < 0 ? saved->state : saved->next);[[/]]
    frame->phase = saved->fresh ? [[machine.macro]]_FRESH : saved->next < 0 ? [[machine.macro]]_RUNNING : [[machine.macro]]_LEAVING;
    frame->ticks = saved->ticks;
    frame->elapsed = saved->elapsed;
    [[?machine.uses.calls]]frame->has_called = saved->has_called && [[machine.prefix]]_save_needs[saved->state].calls;[[/]]
    [[?machine.uses.pauses]]frame->paused_by = (uint8_t)saved->paused_by;[[/]]
}

bool [[machine.prefix]]_restore([[machine]] *m, const char *text, char *reason, size_t reason_size)
{
    [[machine]]SaveReader in = {text, text, 1, {reason, reason ? reason_size : 0, 0, 0}};
    [[machine]]SaveContents save;
    memset(&save, 0, sizeof save);
    if (in.reason.size > 0) reason[0] = '\0';
    if (strncmp(text, "\357\273\277", 3) == 0) text += 3; // a BOM

    [[machine.prefix]]_save_read_heading(&in, text);
    [[machine.prefix]]_save_check_whole(&in, text);
    [[machine.prefix]]_save_read_heading(&in, text);
    [[machine.prefix]]_save_read_machine(&in);
    [[machine.prefix]]_save_read_stack(&in, &save);
    [[machine.prefix]]_save_read_values(&in, &save);
    if ([[machine.prefix]]_save_is_refused(&in)) return false;

<<<?machine.uses.nested
    for (int i = 0; i < save.count; i++) [[machine.prefix]]_save_apply_frame(&m->frames[i], &save.frames[i]);
    m->top = save.count - 1;
    m->done = save.done;
<<<:
    [[machine.prefix]]_save_apply_frame(m, &save.frames[0]);
    if (save.done) m->phase = [[machine.macro]]_DONE;
>>>
    [[?machine.uses.steps]]m->stalled = false;[[/]]
    [[?machine.vars]]m->vars = save.vars;[[/]]
<<<?machine.events
    memset(m->events, 0, sizeof m->events);
    memcpy(m->raised, save.raised, sizeof m->raised);
>>>
    return true;
}

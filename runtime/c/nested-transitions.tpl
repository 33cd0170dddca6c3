<<<?machine.uses.exits

static void [[machine.prefix]]_leave([[machine]] *m, [[machine]]State state);
>>>
<<<?machine.uses.background

static bool [[machine.prefix]]_watch([[machine]] *m, int level);
>>>

// Makes the frame at this level the one whose cells run.
static void [[machine.prefix]]_focus([[machine]] *m, int level)
{
    m->level = level;
    [[?machine.uses.ticks]]m->ticks = m->frames[level].ticks;[[/]]
    [[?machine.uses.elapsed]]m->elapsed = m->frames[level].elapsed;[[/]]
}

// Makes a fresh frame of the state the top one, at this level.
static void [[machine.prefix]]_place([[machine]] *m, int level, [[machine]]State state)
{
    memset(&m->frames[level], 0, sizeof m->frames[level]);
    m->frames[level].state = state;
    m->frames[level].phase = [[machine.macro]]_FRESH;
    m->top = level;
    m->again = true;
}
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
static void [[machine.prefix]]_unwind([[machine]] *m, int level)
{
    for (int i = m->top; i >= level; i--) {
        if (m->frames[i].phase == [[machine.macro]]_FRESH) continue;
        [[machine.prefix]]_focus(m, i);
        [[machine.prefix]]_leave(m, m->frames[i].state);
    }
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
static void [[machine.prefix]]_go([[machine]] *m, [[machine]]State target)
{
    m->frames[m->top].next = target;
    m->frames[m->top].phase = [[machine.macro]]_LEAVING;
}
>>>
[[>go-now.tpl]]
<<<?machine.uses.jumps

// Takes an interrupt, leaving the state and all inside it.
static void [[machine.prefix]]_jump([[machine]] *m, [[machine]]State target)
{
    const int level = m->level;
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[machine.prefix]]_unwind(m, level);[[/]]
    [[machine.prefix]]_place(m, level, target);
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
static void [[machine.prefix]]_pause([[machine]] *m, [[machine]]State sub_flow)
{
    [[>spend-all.tpl]]
    for (int i = m->level; i <= m->top; i++) {
        if (!m->frames[i].paused_by) m->frames[i].paused_by = (uint8_t)(m->top + 1);
    }
    [[machine.prefix]]_place(m, m->top + 1, sub_flow);
}
>>>
<<<?machine.uses.calls

static void [[machine.prefix]]_call([[machine]] *m, [[machine]]State sub_flow)
{
    m->frames[m->top].has_called = true;
    [[machine.prefix]]_place(m, m->top + 1, sub_flow);
}

// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
static bool [[machine.prefix]]_await([[machine]] *m, [[machine]]State sub_flow)
{
    if (m->returned) {
        m->returned = false;
        return false;
    }
    [[?machine.uses.background]]if ([[machine.prefix]]_watch(m, m->top)) return true;[[/]]
    if (m->frames[m->top].has_called) return false;
    [[machine.prefix]]_call(m, sub_flow);
    return true;
}
>>>
<<<?machine.uses.returns

static void [[machine.prefix]]_return([[machine]] *m)
{
<<<?machine.uses.pauses
    const int level = m->top--;
    if (m->frames[m->top].paused_by == level) {
        for (int i = 0; i < level; i++) {
            if (m->frames[i].paused_by == level) m->frames[i].paused_by = 0;
        }
        return;
    }
<<<:
    m->top--;
>>>
    [[?machine.uses.calls]]m->returned = true;[[/]]
    m->again = true;
}
>>>

static void [[machine.prefix]]_finish([[machine]] *m)
{
    [[?machine.uses.exits]][[machine.prefix]]_unwind(m, 0);[[/]]
    m->frames[0] = m->frames[m->top];
    m->top = 0;
    m->done = true;
}

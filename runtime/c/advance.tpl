if ([[?machine.uses.nested]]m->done[[:]]m->phase == [[machine.macro]]_DONE[[/]]) return;
<<<?machine.events
memcpy(m->events, m->raised, sizeof m->events);
memset(m->raised, 0, sizeof m->raised);
>>>
[[?machine.uses.steps]]m->stalled = false;[[/]]
[[?machine.uses.calls]]m->returned = false;[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
for (int i = 0; i <= m->top; i++) {
    [[machine]]Frame *frame = &m->frames[i];
    if (frame->phase == [[machine.macro]]_FRESH[[?machine.uses.pauses]] || frame->paused_by[[/]]) continue;
    [[?machine.uses.ticks]]if (frame->ticks < INT32_MAX) frame->ticks++;[[/]]
    [[?machine.uses.elapsed]]frame->elapsed += dt;[[/]]
}
>>>
<<<?machine.uses.background
for (int i = 0; i < m->top; i++) {
    if ([[?machine.uses.pauses]]!m->frames[i].paused_by && [[/]][[machine.prefix]]_watch(m, i)) break;
}
>>>
<<<:
[[?machine.uses.ticks]]if (m->ticks < INT32_MAX) m->ticks++;[[/]]
[[?machine.uses.elapsed]]m->elapsed += dt;[[/]]
>>>
<<<?machine.uses.steps
for (int steps = 0; steps < [[machine.max-steps]]; steps++) {
    [[machine.prefix]]_step(m);
    if (!m->again) return;
}
m->stalled = true;
<<<:
[[machine.prefix]]_step(m);
>>>

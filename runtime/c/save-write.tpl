typedef struct {
    char *buffer;
    size_t size;
    size_t length;
    uint32_t sum;
} [[machine]]SaveWriter;

static void [[machine.prefix]]_save_put_byte([[machine]]SaveWriter *out, char byte)
{
    if (out->length + 1 < out->size) out->buffer[out->length] = byte;
    out->length++;
    if (out->size > 0) out->buffer[out->length < out->size ? out->length : out->size - 1] = '\0';
    out->sum = [[machine.prefix]]_save_sum(out->sum, byte);
}

static void [[machine.prefix]]_save_put([[machine]]SaveWriter *out, const char *text)
{
    while (*text) [[machine.prefix]]_save_put_byte(out, *text++);
}

// With a point ahead of the last `places` digits, if there are any.
static void [[machine.prefix]]_save_put_digits([[machine]]SaveWriter *out, uint64_t digits, int places)
{
    if (digits >= 10 || places > 0) [[machine.prefix]]_save_put_digits(out, digits / 10, places - 1);
    if (places == 1) [[machine.prefix]]_save_put_byte(out, '.');
    [[machine.prefix]]_save_put_byte(out, (char)('0' + digits % 10));
}

static void [[machine.prefix]]_save_put_int([[machine]]SaveWriter *out, int64_t value)
{
    if (value < 0) [[machine.prefix]]_save_put_byte(out, '-');
    [[machine.prefix]]_save_put_digits(out, (uint64_t)(value < 0 ? -value : value), 0);
}

static void [[machine.prefix]]_save_put_hex([[machine]]SaveWriter *out, double value)
{
    int exponent = 0;
    for (; value >= 2.0; exponent++) value /= 2.0;
    for (; value < 1.0; exponent--) value *= 2.0;
    [[machine.prefix]]_save_put(out, "0x1.");
    for (int i = 0; i < 13; i++) {
        value = (value - (int)value) * 16.0;
        [[machine.prefix]]_save_put_byte(out, "0123456789abcdef"[(int)value]);
    }
    [[machine.prefix]]_save_put_byte(out, 'p');
    [[machine.prefix]]_save_put_int(out, exponent);
}

// A short decimal if one is exact, and else hexadecimal.
static void [[machine.prefix]]_save_put_float([[machine]]SaveWriter *out, double value)
{
    if (value < 0.0 || (value == 0.0 && 1.0 / value < 0.0)) {
        [[machine.prefix]]_save_put_byte(out, '-');
        value = -value;
    }
    if (value - value != 0.0) {
        [[machine.prefix]]_save_put(out, value > 0.0 ? "inf" : "nan");
        return;
    }
    double unit = 10.0;
    for (int places = 1; places <= 15 && value * unit + 0.5 < 1e15; places++, unit *= 10.0) {
        const uint64_t digits = (uint64_t)(value * unit + 0.5);
        if ((double)digits / unit == value) {
            [[machine.prefix]]_save_put_digits(out, digits, places);
            return;
        }
    }
    [[machine.prefix]]_save_put_hex(out, value);
}

static void [[machine.prefix]]_save_put_frame([[machine]]SaveWriter *out, const [[machine]][[?machine.uses.nested]]Frame[[/]] *frame, bool done)
{
    [[machine.prefix]]_save_put(out, "\nframe ");
    [[machine.prefix]]_save_put(out, [[machine.prefix]]_save_states[frame->state].name);
    if (done || frame->phase == [[machine.macro]]_FRESH) {
        [[machine.prefix]]_save_put(out, done ? " done" : " fresh");
    } else {
        [[machine.prefix]]_save_put(out, " ticks ");
        [[machine.prefix]]_save_put_int(out, frame->ticks);
        [[machine.prefix]]_save_put(out, " elapsed ");
        [[machine.prefix]]_save_put_float(out, frame->elapsed);
        [[?machine.uses.calls]]if (frame->has_called) [[machine.prefix]]_save_put(out, " called");[[/]]
<<<?machine.uses.branches
        if (frame->phase == [[machine.macro]]_LEAVING) {
            [[machine.prefix]]_save_put(out, " next ");
            [[machine.prefix]]_save_put(out, [[machine.prefix]]_save_states[frame->next].name);
        }
>>>
    }
<<<?machine.uses.pauses
    if (frame->paused_by && !done) {
        [[machine.prefix]]_save_put(out, " paused ");
        [[machine.prefix]]_save_put_int(out, frame->paused_by);
    }
>>>
}

size_t [[machine.prefix]]_save(const [[machine]] *m, char *buffer, size_t size)
{
    [[machine]]SaveWriter out = {buffer, size, 0, 0};
    [[machine.prefix]]_save_put(&out, "karakuri-save 1\nmachine " [[machine.name|quote]]);
<<<?machine.uses.nested
    for (int i = 0; i <= m->top; i++) [[machine.prefix]]_save_put_frame(&out, &m->frames[i], m->done);
<<<:
    [[machine.prefix]]_save_put_frame(&out, m, m->phase == [[machine.macro]]_DONE);
>>>
<<<*it in machine.vars
    [[machine.prefix]]_save_put(&out, "\nvar " [[it.name|quote]] " ");
<<<?it.type.bool
    [[machine.prefix]]_save_put(&out, m->vars.[[it]] ? "true" : "false");
<<<:
    [[machine.prefix]]_save_put_[[it.type.name]](&out, m->vars.[[it]]);
>>>
>>>
<<<?machine.events
    for (int i = 0; i < [[machine.events.count]]; i++) {
        if (!m->raised[i]) continue;
        [[machine.prefix]]_save_put(&out, "\nevent ");
        [[machine.prefix]]_save_put(&out, [[machine.prefix]]_save_events[i].name);
    }
>>>
    [[machine.prefix]]_save_put(&out, "\n");
    const uint32_t sum = out.sum;
    [[machine.prefix]]_save_put(&out, "end ");
    [[machine.prefix]]_save_put_int(&out, sum);
    [[machine.prefix]]_save_put(&out, "\n");
    return out.length;
}

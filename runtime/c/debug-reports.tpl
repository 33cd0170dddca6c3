// With this many bytes unsent, the link neither reports nor reads until the editor catches up.
enum { KK_LINK_BACKLOG = 32 * 1024 };

static void kk_link_put_bytes(KkLink *self, const char *bytes, size_t n)
{
    if (self->output_length + n >= self->output_size) {
        const size_t size = 2 * (self->output_length + n) + 256;
        char *larger = (char *)realloc(self->output, size);
        if (!larger) {
            self->broken = true;
            return;
        }
        self->output = larger;
        self->output_size = size;
    }
    memcpy(self->output + self->output_length, bytes, n);
    self->output_length += n;
}

static void kk_link_put(KkLink *self, const char *text)
{
    kk_link_put_bytes(self, text, strlen(text));
}

static void kk_link_put_word(KkLink *self, const char *word)
{
    kk_link_put(self, " ");
    kk_link_put(self, word);
}

// The host's locale may spell the decimal point in any way.
static void kk_link_put_number(KkLink *self, double number)
{
    char text[48];
    if (!(number >= -DBL_MAX && number <= DBL_MAX)) {
        kk_link_put_word(self, number > 0 ? "inf" : number < 0 ? "-inf" : "nan");
        return;
    }
    snprintf(text, sizeof text, " %.15g", number);
    if (strtod(text, NULL) != number) snprintf(text, sizeof text, " %.17g", number);
    const size_t whole = strspn(text, " +-0123456789e");
    kk_link_put_bytes(self, text, whole);
    if (!text[whole]) return;
    kk_link_put(self, ".");
    kk_link_put(self, text + whole + strcspn(text + whole, "0123456789"));
}

static void kk_link_put_string(KkLink *self, const char *text)
{
    kk_link_put(self, " \"");
    for (; text && *text; text++) {
        const unsigned char byte = (unsigned char)*text;
        const char escape[] = {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
        if (byte <= ' ' || byte == '"' || byte == '%' || byte == 127) kk_link_put_bytes(self, escape, 3);
        else kk_link_put_bytes(self, text, 1);
    }
    kk_link_put(self, "\"");
}

static void kk_link_put_state(KkLink *self, int state)
{
    kk_link_put_word(self, state < 0 ? "-" : self->machine->states[state]);
}

static void kk_link_flush(KkLink *self)
{
    if (!self->output_length || !self->editor || self->broken) return;
    const int n = kk_link_send(self->editor, self->output, self->output_length);
    if (n < 0) self->output_length = 0; // the next read finds that the editor has gone
    if (n <= 0) return;
    self->output_length -= (size_t)n;
    memmove(self->output, self->output + n, self->output_length);
}

static void kk_link_put_field(KkLink *self, const KkLinkField *field, const void *m)
{
    const void *place = (const char *)m + field->offset;
    kk_link_put(self, field->is_param ? "param" : "var");
    kk_link_put_word(self, field->name);
    switch (field->type) {
    case KK_LINK_INT: kk_link_put_number(self, *(const int32_t *)place); break;
    case KK_LINK_FLOAT: kk_link_put_number(self, *(const double *)place); break;
    case KK_LINK_BOOL: kk_link_put_word(self, *(const bool *)place ? "true" : "false"); break;
    case KK_LINK_STRING: kk_link_put_string(self, *(const char *const *)place); break;
    }
    kk_link_put(self, "\n");
}

static void kk_link_put_history(KkLink *self, const KkLinkInstance *it)
{
    uint32_t untold = it->n_entered - self->n_entered_told;
    if (untold > it->n_entered) untold = it->n_entered; // the host has put an older copy back
    if (untold > KK_LINK_HISTORY) untold = KK_LINK_HISTORY;
    for (uint32_t i = it->n_entered - untold; i != it->n_entered; i++) {
        kk_link_put(self, "enter");
        kk_link_put_number(self, it->history[i % KK_LINK_HISTORY].tick);
        kk_link_put_state(self, it->history[i % KK_LINK_HISTORY].from);
        kk_link_put_state(self, it->history[i % KK_LINK_HISTORY].to);
        kk_link_put(self, "\n");
    }
    self->n_entered_told = it->n_entered;
}

static void kk_link_put_view(KkLink *self, const void *m, const KkLinkInstance *it,
                             const KkLinkStack *stack, const char *status)
{
    kk_link_put(self, "view");
    kk_link_put_number(self, it->id);
    kk_link_put_word(self, status);
    kk_link_put_number(self, it->ticks);
    kk_link_put(self, "\n");
    kk_link_put_history(self, it);
    for (int i = 0; i < stack->depth; i++) {
        kk_link_put(self, "frame");
        kk_link_put_state(self, stack->frames[i].state);
        if (self->machine->has_ticks) kk_link_put_number(self, stack->frames[i].ticks);
        else kk_link_put_word(self, "-");
        if (self->machine->has_elapsed) kk_link_put_number(self, stack->frames[i].elapsed);
        else kk_link_put_word(self, "-");
        kk_link_put(self, "\n");
    }
    for (const KkLinkField *field = self->machine->fields; field->name; field++) {
        kk_link_put_field(self, field, m);
    }
    kk_link_put(self, "end\n");
}

static void kk_link_put_instance(KkLink *self, KkLinkInstance *it, int state, const char *status,
                                 const char *label)
{
    kk_link_put(self, "instance");
    kk_link_put_number(self, it->id);
    kk_link_put_word(self, status);
    kk_link_put_state(self, state);
    kk_link_put_string(self, label);
    kk_link_put(self, "\n");
    it->told.beat = self->beat;
    it->told.round = self->round;
    it->told.state = state;
    it->told.status = status;
    if (it->hit < 0) return;
    kk_link_put(self, "hit");
    kk_link_put_number(self, it->id);
    kk_link_put_state(self, it->hit);
    kk_link_put(self, "\n");
    it->hit = -1;
}

// A short burst of ticks is reported in full, since the game may then wait long for its player.
static void kk_link_report(KkLink *self, const void *m, KkLinkInstance *it, const char *label)
{
    static const char *const statuses[] = {"running", "paused", "done"};
    KkLinkStack stack;
    if (self->output_length >= KK_LINK_BACKLOG) return;
    self->machine->read_stack(m, &stack);
    const char *status = statuses[stack.done ? 2 : it->paused];
    const int state = stack.frames[stack.depth - 1].state;
    const bool urgent = status != it->told.status || it->hit >= 0;
    const bool moved = state != it->told.state && (self->sends_left || it->told.round != self->round);
    const size_t before = self->output_length;

    if (urgent || moved || it->told.beat != self->beat) kk_link_put_instance(self, it, state, status, label);
    if (it->id == self->watched && (urgent || (self->view_due && self->views_left))) {
        kk_link_put_view(self, m, it, &stack, status);
        if (self->views_left) self->views_left--;
        self->view_due = false;
        kk_link_flush(self);
    } else if (self->output_length >= KK_LINK_BACKLOG || (self->output_length > before && self->sends_left)) {
        if (self->sends_left) self->sends_left--;
        kk_link_flush(self);
    }
}

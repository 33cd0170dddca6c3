enum {
    KK_LINK_FIRST_PORT = 23800,
    KK_LINK_LAST_PORT = 23899,
    KK_LINK_ROUND_MS = 10, // between reads, while an editor is attached
    KK_LINK_IDLE_MS = 50,  // between looks for one
    KK_LINK_BEAT_MS = 1000,
    KK_LINK_BURST = 64, // reports in a row that are not thinned out
    KK_LINK_MAX_STRIDE = 127
};

static bool kk_link_read_ports(KkLink *self)
{
    const char *setting = getenv("KARAKURI_DEBUG_PORT");
    char *end;
    self->first_port = KK_LINK_FIRST_PORT;
    self->last_port = KK_LINK_LAST_PORT;
    if (!setting || !*setting) return true;
    if (strcmp(setting, "off") == 0) return false;
    self->first_port = self->last_port = strtol(setting, &end, 10);
    if (*end == '-' && self->first_port > 0 && kk_link_count_digits(end + 1)) self->last_port = strtol(end + 1, &end, 10);
    if (kk_link_count_digits(setting) && !*end && self->first_port <= self->last_port && self->last_port <= 65535) {
        return true;
    }
    fputs("karakuri: KARAKURI_DEBUG_PORT must be a port, a range such as 5000-5009, or off\n", stderr);
    fflush(stderr);
    return false;
}

static void kk_link_listen(KkLink *self, uint32_t now)
{
    self->listened_at = now;
    for (long wanted = self->first_port; wanted <= self->last_port; wanted++) {
        long port = wanted;
        self->listener = kk_link_listen_at(&port);
        if (!self->listener) continue;
        if (wanted == 0) fprintf(stderr, "karakuri: %s listens on 127.0.0.1:%ld\n", self->machine->name, port);
        fflush(stderr);
        return;
    }
    if (!self->complained) fprintf(stderr, "karakuri: %s has no free port for its debug link\n", self->machine->name);
    fflush(stderr);
    self->complained = true;
}

static void kk_link_detach(KkLink *self)
{
    kk_link_close(&self->editor);
    self->attached = self->broken = false;
    self->line_length = self->output_length = 0;
}

// Instances see the new session's number, and forget the last one's pauses.
static void kk_link_attach(KkLink *self, KkLinkSocket editor)
{
    if (self->attached) kk_link_put(self, "bye\n");
    kk_link_flush(self);
    kk_link_detach(self);
    for (int i = 0; self->machine->states[i]; i++) self->machine->breakpoints[i] = false;
    self->editor = editor;
    self->attached = true;
    self->session++;
    self->watched = 0;
    self->n_orders = 0;
    self->views_left = self->sends_left = KK_LINK_BURST;
    self->beat_at = self->served_at;
    kk_link_put(self, self->machine->hello);
}

// Reads a byte at a time, so as to leave what follows the handshake.
static void kk_link_greet(KkLink *self, KkLinkGuest *guest)
{
    char byte = '\0';
    while (guest->length < sizeof guest->line - 1) {
        const int n = kk_link_receive(guest->socket, &byte, 1);
        if (n == 0) return;
        if (n < 0 || byte == '\n' || byte == '\0') break;
        guest->line[guest->length++] = byte;
    }
    if (guest->length > 0 && guest->line[guest->length - 1] == '\r') guest->length--;
    guest->line[byte == '\n' ? guest->length : 0] = '\0';
    if (strcmp(guest->line, "karakuri-debug 1 attach") == 0) {
        kk_link_attach(self, guest->socket);
        guest->socket = 0;
    } else if (strcmp(guest->line, "karakuri-debug 1 list") == 0) {
        kk_link_send(guest->socket, self->machine->hello, strlen(self->machine->hello));
    }
    kk_link_close(&guest->socket);
}

// A guest that stays silent is pushed out by later ones.
static void kk_link_welcome(KkLink *self)
{
    for (int i = 0; i < KK_LINK_MAX_GUESTS; i++) {
        if (self->guests[i].socket) kk_link_greet(self, &self->guests[i]);
    }
    for (int i = 0; i < KK_LINK_MAX_GUESTS; i++) {
        KkLinkGuest guest = {kk_link_adopt(accept(kk_link_handle(self->listener), NULL, NULL)), 0, ""};
        if (!guest.socket) return;
        kk_link_greet(self, &guest);
        if (!guest.socket) continue;
        KkLinkGuest *seat = &self->guests[self->n_guests++ % KK_LINK_MAX_GUESTS];
        kk_link_close(&seat->socket);
        *seat = guest;
    }
}

static uint32_t kk_link_refill(uint32_t left, uint32_t waited)
{
    left += waited / KK_LINK_ROUND_MS;
    return left < KK_LINK_BURST ? left : (uint32_t)KK_LINK_BURST;
}

// One round of work, of a bounded size. It reads once, so the last lines of an editor that has
// gone are obeyed before the next round finds that it has.
static void kk_link_serve(KkLink *self, uint32_t now)
{
    char bytes[KK_LINK_MAX_LINE];
    self->views_left = kk_link_refill(self->views_left, now - self->served_at);
    self->sends_left = kk_link_refill(self->sends_left, now - self->served_at);
    self->served_at = now;
    self->round++;
    if (!self->listener && now - self->listened_at >= KK_LINK_BEAT_MS) kk_link_listen(self, now);
    if (self->listener) kk_link_welcome(self);
    if (!self->attached) return;

    const int n = self->output_length < KK_LINK_BACKLOG ? kk_link_receive(self->editor, bytes, sizeof bytes) : 0;
    if (n < 0 || self->broken) {
        kk_link_detach(self);
        return;
    }
    kk_link_hear(self, bytes, (size_t)n);
    kk_link_flush(self);
    if (self->output_length > 0 || now - self->beat_at < KK_LINK_BEAT_MS) return;
    self->beat_at = now;
    self->beat++;
    kk_link_put(self, "beat\n");
}

// All that a tick costs while no editor is attached.
static inline bool kk_link_is_due(KkLink *self)
{
    const long left = KK_LINK_LOAD(&self->countdown);
    KK_LINK_STORE(&self->countdown, left > 0 ? left - 1 : 0);
    return left <= 0;
}

// The clock costs more than a tick, so it is read less often for as long as it stands still.
static void kk_link_look(KkLink *self)
{
    const uint32_t now = kk_link_now();
    if (!self->started) {
        self->started = true;
        self->off = !kk_link_read_ports(self) || !kk_link_start_system();
        if (!self->off) kk_link_listen(self, now);
    }
    if (!self->off && now - self->served_at >= (uint32_t)(self->attached ? KK_LINK_ROUND_MS : KK_LINK_IDLE_MS)) {
        kk_link_serve(self, now);
    }
    self->stride = self->attached || now != self->looked_at ? 0 : (2 * self->stride + 1) & KK_LINK_MAX_STRIDE;
    self->looked_at = now;
    KK_LINK_STORE(&self->countdown, self->off ? INT32_MAX : self->stride);
}

// An instance at another address is a copy, which must not answer to its original's id.
static void kk_link_enrol(KkLink *self, KkLinkInstance *it)
{
    const bool known = it->home == (uintptr_t)it;
    if (known && it->session == self->session) return;
    const uint32_t id = known ? it->id : self->last_id++ % INT32_MAX + 1;
    memset(it, 0, sizeof *it);
    it->home = (uintptr_t)it;
    it->id = id;
    it->session = self->session;
    it->hit = -1;
}

static void kk_link_start_recording(KkLink *self, const void *m, KkLinkInstance *it)
{
    KkLinkStack stack;
    self->machine->read_stack(m, &stack);
    if (stack.done) return;
    if (!stack.fresh || it->ticks == 0) {
        it->depth = stack.depth - stack.fresh;
        for (int i = 0; i < it->depth; i++) it->path[i] = stack.frames[i].state;
    }
    it->ticks++;
    it->recording = true;
}

// Returns whether the instance may tick.
static bool kk_link_begin(KkLink *self, const KkLinkMachine *machine, void *m, KkLinkInstance *it, bool ticks)
{
    kk_link_lock(self);
    self->machine = machine;
    kk_link_look(self);
    if (self->attached) {
        kk_link_enrol(self, it);
        kk_link_obey(self, m, it);
        ticks = ticks && (!it->paused || it->steps > 0);
        if (ticks && it->steps > 0) it->steps--;
        if (ticks) kk_link_start_recording(self, m, it);
    }
    kk_link_unlock(self);
    return ticks;
}

static void kk_link_enter(KkLink *self, KkLinkInstance *it, int level, int state)
{
    if (it->home != (uintptr_t)it) return; // a copy that the host made in the middle of a tick
    const uint32_t slot = it->n_entered++ % KK_LINK_HISTORY;
    it->history[slot].tick = it->ticks;
    it->history[slot].from = it->depth == 0 ? -1 : it->path[level < it->depth ? level : it->depth - 1];
    it->history[slot].to = state;
    it->path[level] = state;
    it->depth = level + 1;
    kk_link_lock(self);
    if (self->machine->breakpoints[state]) {
        it->paused = true;
        it->steps = 0;
        it->hit = state;
    }
    kk_link_unlock(self);
}

static void kk_link_end(KkLink *self, const void *m, KkLinkInstance *it, const char *label)
{
    if (it->home != (uintptr_t)it) return;
    kk_link_lock(self);
    if (self->attached && it->session == self->session) {
        if (it->recording && it->id == self->watched) self->view_due = true;
        kk_link_report(self, m, it, label);
    }
    it->recording = false;
    kk_link_unlock(self);
}

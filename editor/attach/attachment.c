#include "attach/attachment.h"

#include "attach/connection.h"
#include "debug/debugger.h"

#define LONGEST_SILENCE (3 * G_TIME_SPAN_SECOND)

/* The link is polled, so that however much a game sends, the window gets its share of the time. */
enum {
    POLL_MS = 25,
    MOST_BYTES_A_POLL = 1 << 17,
};

struct _KkAttachment {
    GObject parent_instance;
    KkDocument *document;
    KkFinder *finder;
    KkGame *game;
    KkConnection *connection;
    guint timer;
    KkPhase phase;
    gboolean is_browsing;

    guint16 port;
    char *language; /* NULL until a game has answered */
    gint64 last_heard;
    gboolean is_impostor; /* it greeted as another machine, or in another protocol */
    gboolean was_dismissed;
};

enum {
    SIGNAL_CHANGED,
    SIGNAL_DISMISSED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(KkAttachment, kk_attachment, G_TYPE_OBJECT)

static void
emit_changed(KkAttachment *self)
{
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

const char *
kk_attachment_get_machine_name(KkAttachment *self)
{
    const char *name = kk_element_get(kk_document_get_machine(self->document)->root, KK_ATTR_NAME);
    return name ? name : "";
}

static gboolean
is_our_machine(KkAttachment *self, const char *name)
{
    g_autofree char *ours =
        g_utf8_normalize(kk_attachment_get_machine_name(self), -1, G_NORMALIZE_NFC);
    g_autofree char *theirs = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    return g_strcmp0(ours, theirs) == 0;
}

gboolean
kk_attachment_is_about(KkAttachment *self, const KkOffer *offer)
{
    return is_our_machine(self, offer->machine);
}

static void
on_reply(const KkReply *reply, gpointer data)
{
    KkAttachment *self = data;
    if (reply->kind == KK_REPLY_HELLO &&
        (reply->version != KK_LINK_VERSION || !is_our_machine(self, reply->machine)))
        self->is_impostor = TRUE;
    if (self->is_impostor)
        return;
    if (reply->kind == KK_REPLY_HELLO) {
        g_free(self->language);
        self->language = g_strdup(reply->language);
    }
    self->was_dismissed = self->was_dismissed || reply->kind == KK_REPLY_BYE;
    self->last_heard = g_get_monotonic_time();
    kk_game_hear(self->game, reply);
}

static void
hang_up(KkAttachment *self)
{
    g_clear_pointer(&self->connection, kk_connection_free);
    self->is_impostor = self->was_dismissed = FALSE;
    kk_game_lose(self->game);
}

void
kk_attachment_choose(KkAttachment *self, guint16 port)
{
    if (!self->game || (self->connection && port == self->port))
        return;
    hang_up(self);
    kk_finder_rest(self->finder);
    self->port = port;
    self->last_heard = g_get_monotonic_time();
    self->connection = kk_connection_open(port, "attach", on_reply, self);
}

/* A game that has been restarted is likely to be where it was. */
static void
take_an_offer(KkAttachment *self)
{
    g_autoptr(GPtrArray) offers = kk_finder_list_offers(self->finder);
    guint16 port = 0;
    for (guint i = 0; i < offers->len; i++) {
        const KkOffer *offer = offers->pdata[i];
        if (offer->version == KK_LINK_VERSION && kk_attachment_is_about(self, offer) &&
            (port == 0 || offer->port == self->port))
            port = offer->port;
    }
    if (port != 0)
        kk_attachment_choose(self, port);
}

/* While the game does not read, changes wait here, where a later value replaces an earlier. */
static gboolean
talk(KkAttachment *self)
{
    if (kk_connection_is_idle(self->connection)) {
        g_autofree char *orders = kk_game_take_orders(self->game);
        kk_connection_queue(self->connection, orders);
    }
    return kk_connection_exchange(self->connection, MOST_BYTES_A_POLL) && !self->is_impostor;
}

static KkPhase
judge_phase(KkAttachment *self)
{
    gboolean is_silent = g_get_monotonic_time() - self->last_heard > LONGEST_SILENCE;
    if (self->connection && is_silent)
        return KK_PHASE_SILENT;
    if (kk_game_is_there(self->game))
        return KK_PHASE_LIVE;
    if (!kk_finder_has_ports(self->finder))
        return KK_PHASE_NO_PORTS;
    return self->language ? KK_PHASE_LOST : KK_PHASE_LOOKING;
}

static gboolean
on_poll(gpointer data)
{
    KkAttachment *self = data;
    gboolean has_news = (!self->connection || self->is_browsing) && kk_finder_look(self->finder);
    if (!self->connection)
        take_an_offer(self);
    gboolean has_ended = self->connection && !talk(self);
    if (self->was_dismissed) {
        kk_attachment_stop(self);
        g_signal_emit(self, signals[SIGNAL_DISMISSED], 0);
        return G_SOURCE_REMOVE;
    }
    if (has_ended) {
        /* Its last words are shown before it is given up. */
        kk_game_settle(self->game);
        hang_up(self);
    }
    KkPhase old_phase = self->phase;
    self->phase = judge_phase(self);
    if (kk_game_is_there(self->game))
        kk_debugger_set_instance(kk_debugger_for_document(self->document), KK_INSTANCE(self->game));
    kk_game_settle(self->game);
    if (has_news || self->phase != old_phase)
        emit_changed(self);
    return G_SOURCE_CONTINUE;
}

static void
on_instance_replaced(KkAttachment *self, GParamSpec *spec G_GNUC_UNUSED, KkDebugger *debugger)
{
    if (kk_debugger_get_instance(debugger) != KK_INSTANCE(self->game))
        kk_attachment_stop(self);
}

void
kk_attachment_start(KkAttachment *self)
{
    KkDebugger *debugger = kk_debugger_for_document(self->document);
    if (self->game)
        return;
    kk_debugger_set_instance(debugger, NULL);
    self->game = kk_game_new(self->document);
    self->phase = judge_phase(self);
    self->timer = g_timeout_add_full(G_PRIORITY_LOW, POLL_MS, on_poll, self, NULL);
    g_signal_connect_swapped(self->game, "changed", G_CALLBACK(emit_changed), self);
    g_signal_connect_swapped(debugger, "notify::instance", G_CALLBACK(on_instance_replaced), self);
    emit_changed(self);
}

void
kk_attachment_stop(KkAttachment *self)
{
    if (!self->game)
        return;
    KkDebugger *debugger = kk_debugger_for_document(self->document);
    g_signal_handlers_disconnect_by_data(debugger, self);
    g_signal_handlers_disconnect_by_data(self->game, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    hang_up(self);
    kk_finder_rest(self->finder);
    g_clear_pointer(&self->language, g_free);
    self->phase = KK_PHASE_OFF;
    g_autoptr(KkGame) game = g_steal_pointer(&self->game);
    if (kk_debugger_get_instance(debugger) == KK_INSTANCE(game))
        kk_debugger_set_instance(debugger, NULL);
    emit_changed(self);
}

KkPhase
kk_attachment_get_phase(KkAttachment *self)
{
    return self->phase;
}

KkGame *
kk_attachment_get_game(KkAttachment *self)
{
    return self->game;
}

guint16
kk_attachment_get_port(KkAttachment *self)
{
    return self->port;
}

const char *
kk_attachment_get_language(KkAttachment *self)
{
    return self->language ? self->language : "";
}

GPtrArray *
kk_attachment_list_offers(KkAttachment *self)
{
    return kk_finder_list_offers(self->finder);
}

void
kk_attachment_set_browsing(KkAttachment *self, gboolean browsing)
{
    self->is_browsing = browsing;
    if (!browsing && self->connection)
        kk_finder_rest(self->finder);
}

static void
dispose(GObject *object)
{
    kk_attachment_stop(KK_ATTACHMENT(object));
    G_OBJECT_CLASS(kk_attachment_parent_class)->dispose(object);
}

static void
finalize(GObject *object)
{
    KkAttachment *self = KK_ATTACHMENT(object);
    kk_finder_free(self->finder);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kk_attachment_parent_class)->finalize(object);
}

static void
kk_attachment_class_init(KkAttachmentClass *class)
{
    static const char *const NAMES[N_SIGNALS] = {"changed", "dismissed"};
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (int i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(NAMES[i], KK_TYPE_ATTACHMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
kk_attachment_init(KkAttachment *self)
{
    self->finder = kk_finder_new(g_getenv("KARAKURI_DEBUG_PORT"));
}

KkAttachment *
kk_attachment_new(KkDocument *document)
{
    KkAttachment *self = g_object_new(KK_TYPE_ATTACHMENT, NULL);
    self->document = g_object_ref(document);
    return self;
}

#include "attach/finder.h"

#include "attach/connection.h"

#define USUAL_PORTS "23800-23899"
#define PAUSE (G_TIME_SPAN_SECOND / 2)

enum {
    /* Each may hold a socket. A game takes the first free port, so later ones hardly matter. */
    MOST_PORTS = 100,
    MOST_BYTES_AT_ONCE = 4096,
};

typedef struct {
    KkOffer offer; /* has no machine while there is none */
    /* A game that is not ticking answers when it next does, so a question has no time limit. */
    KkConnection *question;
    gboolean answered;
    gint64 next_time;
} Port;

struct KkFinder {
    Port ports[MOST_PORTS];
    guint n_ports;
};

static gboolean
read_port(const char *text, guint64 *port)
{
    return text && g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT16, port, NULL);
}

KkFinder *
kk_finder_new(const char *ports)
{
    KkFinder *finder = g_new0(KkFinder, 1);
    g_auto(GStrv) ends = g_strsplit(ports && *ports ? ports : USUAL_PORTS, "-", 2);
    guint64 first = 0;
    guint64 last = 0;
    if (!read_port(ends[0], &first) || !read_port(ends[1] ? ends[1] : ends[0], &last))
        return finder;
    for (guint64 port = first; port <= last && finder->n_ports < MOST_PORTS; port++)
        finder->ports[finder->n_ports++].offer.port = (guint16)port;
    return finder;
}

void
kk_finder_free(KkFinder *finder)
{
    kk_finder_rest(finder);
    g_free(finder);
}

gboolean
kk_finder_has_ports(const KkFinder *finder)
{
    return finder->n_ports > 0;
}

static void
clear_offer(KkOffer *offer)
{
    g_clear_pointer(&offer->machine, g_free);
    g_clear_pointer(&offer->fingerprint, g_free);
    g_clear_pointer(&offer->language, g_free);
}

static void
on_reply(const KkReply *reply, gpointer data)
{
    Port *port = data;
    if (reply->kind != KK_REPLY_HELLO)
        return;
    clear_offer(&port->offer);
    port->offer.version = reply->version;
    port->offer.machine = g_strdup(reply->machine);
    port->offer.fingerprint = g_strdup(reply->fingerprint);
    port->offer.language = g_strdup(reply->language);
    port->answered = TRUE;
}

static gboolean
look_at(Port *port, gint64 now)
{
    if (!port->question && now >= port->next_time) {
        port->question = kk_connection_open(port->offer.port, "list", on_reply, port);
        port->answered = FALSE;
    }
    if (!port->question ||
        (kk_connection_exchange(port->question, MOST_BYTES_AT_ONCE) && !port->answered))
        return FALSE;
    gboolean has_news = port->offer.machine != NULL;
    g_clear_pointer(&port->question, kk_connection_free);
    port->next_time = now + PAUSE;
    if (!port->answered)
        clear_offer(&port->offer);
    return has_news;
}

gboolean
kk_finder_look(KkFinder *finder)
{
    gint64 now = g_get_monotonic_time();
    gboolean has_news = FALSE;
    for (guint i = 0; i < finder->n_ports; i++)
        has_news = look_at(&finder->ports[i], now) || has_news;
    return has_news;
}

void
kk_finder_rest(KkFinder *finder)
{
    for (guint i = 0; i < finder->n_ports; i++) {
        g_clear_pointer(&finder->ports[i].question, kk_connection_free);
        clear_offer(&finder->ports[i].offer);
    }
}

GPtrArray *
kk_finder_list_offers(const KkFinder *finder)
{
    GPtrArray *offers = g_ptr_array_new();
    for (guint i = 0; i < finder->n_ports; i++) {
        if (finder->ports[i].offer.machine)
            g_ptr_array_add(offers, (gpointer)&finder->ports[i].offer);
    }
    return offers;
}

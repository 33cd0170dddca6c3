/* Finds the machines that games on this computer are running, by asking at their ports. */
#pragma once

#include <glib.h>

typedef struct {
    guint16 port;
    gint32 version; /* of the protocol */
    char *machine;
    char *fingerprint;
    char *language;
} KkOffer;

typedef struct KkFinder KkFinder;

/* @ports is as KARAKURI_DEBUG_PORT has it, or NULL for the usual ones. */
KkFinder *kk_finder_new(const char *ports);
void kk_finder_free(KkFinder *finder);
gboolean kk_finder_has_ports(const KkFinder *finder);

/* Never blocks. Call it often while looking; it asks each port about twice a second. TRUE if
 * the offers may have changed. */
gboolean kk_finder_look(KkFinder *finder);
/* Lets go of every port, and forgets what was found. */
void kk_finder_rest(KkFinder *finder);

/* Of KkOffer, by port. They hold until the next call of the above. */
GPtrArray *kk_finder_list_offers(const KkFinder *finder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkFinder, kk_finder_free)

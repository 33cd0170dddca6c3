/* Keeps a document attached to the game that runs its machine: it looks for one, connects, and
 * looks again when the game goes. It has no widgets, and never blocks.
 *
 * Signals:
 *   "changed"    the phase, the offers or the game did
 *   "dismissed"  it has stopped, because another editor attached to the game */
#pragma once

#include "attach/finder.h"
#include "attach/game.h"

typedef enum {
    KK_PHASE_OFF,
    KK_PHASE_NO_PORTS, /* KARAKURI_DEBUG_PORT names none */
    KK_PHASE_LOOKING,
    KK_PHASE_LOST, /* looking again, after the game went */
    KK_PHASE_LIVE,
    KK_PHASE_SILENT, /* attached to a game that is not ticking the machine */
} KkPhase;

#define KK_TYPE_ATTACHMENT (kk_attachment_get_type())
G_DECLARE_FINAL_TYPE(KkAttachment, kk_attachment, KK, ATTACHMENT, GObject)

KkAttachment *kk_attachment_new(KkDocument *document);

/* It also stops when the document's debugger is given anything else to watch. */
void kk_attachment_start(KkAttachment *self);
void kk_attachment_stop(KkAttachment *self);

KkPhase kk_attachment_get_phase(KkAttachment *self);
const char *kk_attachment_get_machine_name(KkAttachment *self);
/* NULL while off. */
KkGame *kk_attachment_get_game(KkAttachment *self);
/* Of the game that is or was attached. */
guint16 kk_attachment_get_port(KkAttachment *self);
const char *kk_attachment_get_language(KkAttachment *self);

/* Of KkOffer, until the next "changed". While attached, there are none unless browsing. */
GPtrArray *kk_attachment_list_offers(KkAttachment *self);
gboolean kk_attachment_is_about(KkAttachment *self, const KkOffer *offer);
void kk_attachment_set_browsing(KkAttachment *self, gboolean browsing);
/* Goes over to the game at @port. */
void kk_attachment_choose(KkAttachment *self, guint16 port);

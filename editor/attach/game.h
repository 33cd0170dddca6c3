/* What the editor knows of a running game, and wants of it. Replies go in and orders come out; it
 * has no socket and no clock. As a KkInstance, it is whichever instance is being watched. */
#pragma once

#include "attach/roster.h"
#include "debug/instance.h"
#include "document/document.h"

#define KK_TYPE_GAME (kk_game_get_type())
G_DECLARE_FINAL_TYPE(KkGame, kk_game, KK, GAME, GObject)

/* It holds no reference to @document, and must not be used after that has gone. */
KkGame *kk_game_new(KkDocument *document);

/* Replies count from a "hello" until kk_game_lose(). Nothing shows until kk_game_settle(). */
void kk_game_hear(KkGame *self, const KkReply *reply);
/* Emits "changed", if anything has. */
void kk_game_settle(KkGame *self);
/* The last view stays, since it may tell why the game went. */
void kk_game_lose(KkGame *self);
gboolean kk_game_is_there(KkGame *self);
/* Whether it differs from the document in more than the values of params. */
gboolean kk_game_is_other_version(KkGame *self);

/* The lines to send, with the latest value of each setting that has changed. */
char *kk_game_take_orders(KkGame *self);

KkRoster *kk_game_get_roster(KkGame *self);
/* NULL if there is none. */
KkMember *kk_game_get_watched(KkGame *self);
void kk_game_watch(KkGame *self, gint64 id);
void kk_game_set_all_paused(KkGame *self, gboolean paused);

/* A sentence on the settings whose values in the game are not the document's, or NULL. */
char *kk_game_dup_difference(KkGame *self);
void kk_game_send_differences(KkGame *self);

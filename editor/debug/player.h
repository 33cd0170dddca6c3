/* Plays a portable document in the interpreter, by the clock, and follows its edits. */
#pragma once

#include "debug/instance.h"
#include "document/document.h"

#define KK_TYPE_PLAYER (kk_player_get_type())
G_DECLARE_FINAL_TYPE(KkPlayer, kk_player, KK, PLAYER, GObject)

/* Paused, before its first tick. NULL if the machine has errors or is native. It does not keep
 * @document alive, and may not be used after it. */
KkPlayer *kk_player_new(KkDocument *document);

/* How many ticks it runs in a second. */
guint kk_player_get_speed(KkPlayer *self);
void kk_player_set_speed(KkPlayer *self, guint speed);
/* What each tick adds to `elapsed`, whatever the speed. */
double kk_player_get_dt(KkPlayer *self);
void kk_player_set_dt(KkPlayer *self, double dt);

/* Starts again, paused, with the scenario at @path to give the inputs. It pauses at a failed
 * expectation and at the end. If the file is faulty, nothing changes. */
gboolean kk_player_load_scenario(KkPlayer *self, const char *path, KkDiagnostics *diagnostics);
/* The play-through so far; see transcript.h. */
char *kk_player_dup_scenario(KkPlayer *self, gboolean *is_faithful);

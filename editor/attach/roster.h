/* The instances that a game has reported, in the order in which they came. */
#pragma once

#include "attach/replies.h"

#include <gio/gio.h>

#define KK_TYPE_MEMBER (kk_member_get_type())
G_DECLARE_FINAL_TYPE(KkMember, kk_member, KK, MEMBER, GObject)

/* Read-only. Properties, for lists: "title", and "detail", which says what it is doing. */
struct _KkMember {
    GObject parent_instance;
    gint64 id;
    KkRunState run;
    char *state;
    char *label;
    guint last_beat;
};

typedef struct KkRoster KkRoster;

KkRoster *kk_roster_new(void);
void kk_roster_free(KkRoster *roster);

/* Of KkMember. It changes only in kk_roster_publish(), which also drops those long silent. */
GListModel *kk_roster_get_list(KkRoster *roster);
void kk_roster_publish(KkRoster *roster);
/* NULL if there is none. */
KkMember *kk_roster_find(KkRoster *roster, gint64 id);
guint kk_roster_count_paused(KkRoster *roster);

void kk_roster_report(KkRoster *roster, const KkReply *instance);
void kk_roster_beat(KkRoster *roster);
void kk_roster_clear(KkRoster *roster);

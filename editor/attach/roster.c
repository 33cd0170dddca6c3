#include "attach/roster.h"

#include "base/diagnostics.h"

enum {
    MOST_MEMBERS = 20000,
    MOST_MISSED_BEATS = 3,
};

enum {
    PROP_TITLE = 1,
    PROP_DETAIL,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(KkMember, kk_member, G_TYPE_OBJECT)

static char *
dup_title(const KkMember *self)
{
    g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT, self->id);
    return *self->label ? g_strdup_printf("%s (%s)", self->label, id)
                        : g_strdup_printf(_("Instance %s"), id);
}

static char *
dup_detail(const KkMember *self)
{
    if (self->run == KK_RUN_PAUSED)
        return g_strdup_printf(_("paused in %s"), self->state);
    return self->run == KK_RUN_DONE ? g_strdup_printf(_("ended in %s"), self->state)
                                    : g_strdup(self->state);
}

static void
get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    KkMember *self = KK_MEMBER(object);
    g_value_take_string(value, id == PROP_TITLE ? dup_title(self) : dup_detail(self));
}

static void
finalize(GObject *object)
{
    g_free(KK_MEMBER(object)->state);
    g_free(KK_MEMBER(object)->label);
    G_OBJECT_CLASS(kk_member_parent_class)->finalize(object);
}

static void
kk_member_class_init(KkMemberClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
    properties[PROP_DETAIL] = g_param_spec_string("detail", NULL, NULL, NULL, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
kk_member_init(KkMember *self G_GNUC_UNUSED)
{
}

/* A game may report thousands of times a second, so the list follows only when published. */
struct KkRoster {
    GHashTable *by_id;   /* owns the members */
    GHashTable *touched; /* those of them whose properties have changed */
    GPtrArray *arrivals;
    GListStore *list;
    guint n_paused;
    guint n_beats;
    guint n_published_beats;
};

KkRoster *
kk_roster_new(void)
{
    KkRoster *roster = g_new0(KkRoster, 1);
    roster->by_id = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_object_unref);
    roster->touched = g_hash_table_new(NULL, NULL);
    roster->arrivals = g_ptr_array_new();
    roster->list = g_list_store_new(KK_TYPE_MEMBER);
    return roster;
}

void
kk_roster_free(KkRoster *roster)
{
    g_hash_table_unref(roster->by_id);
    g_hash_table_unref(roster->touched);
    g_ptr_array_unref(roster->arrivals);
    g_object_unref(roster->list);
    g_free(roster);
}

GListModel *
kk_roster_get_list(KkRoster *roster)
{
    return G_LIST_MODEL(roster->list);
}

KkMember *
kk_roster_find(KkRoster *roster, gint64 id)
{
    return g_hash_table_lookup(roster->by_id, &id);
}

guint
kk_roster_count_paused(KkRoster *roster)
{
    return roster->n_paused;
}

static gboolean
replace_text(char **text, const char *replacement)
{
    if (g_strcmp0(*text, replacement) == 0)
        return FALSE;
    g_free(*text);
    *text = g_strdup(replacement);
    return TRUE;
}

void
kk_roster_report(KkRoster *roster, const KkReply *instance)
{
    KkMember *member = kk_roster_find(roster, instance->id);
    if (!member && g_hash_table_size(roster->by_id) == MOST_MEMBERS)
        return;
    if (!member) {
        member = g_object_new(KK_TYPE_MEMBER, NULL);
        member->id = instance->id;
        g_hash_table_insert(roster->by_id, &member->id, member);
        g_ptr_array_add(roster->arrivals, member);
    }
    gboolean moved = replace_text(&member->state, instance->state);
    gboolean renamed = replace_text(&member->label, instance->text);
    if (moved || renamed || member->run != instance->run)
        g_hash_table_add(roster->touched, member);
    roster->n_paused += (instance->run == KK_RUN_PAUSED) - (member->run == KK_RUN_PAUSED);
    member->run = instance->run;
    member->last_beat = roster->n_beats;
}

void
kk_roster_beat(KkRoster *roster)
{
    roster->n_beats++;
}

/* Neighbours go as one change of the list. */
static void
drop_silent(KkRoster *roster)
{
    GListModel *list = G_LIST_MODEL(roster->list);
    guint n_silent = 0;
    for (guint i = g_list_model_get_n_items(list); i-- > 0;) {
        g_autoptr(KkMember) member = g_list_model_get_item(list, i);
        if (roster->n_beats - member->last_beat > MOST_MISSED_BEATS) {
            roster->n_paused -= member->run == KK_RUN_PAUSED;
            g_hash_table_remove(roster->by_id, &member->id);
            n_silent++;
        } else if (n_silent > 0) {
            g_list_store_splice(roster->list, i + 1, n_silent, NULL, 0);
            n_silent = 0;
        }
    }
    if (n_silent > 0)
        g_list_store_splice(roster->list, 0, n_silent, NULL, 0);
}

void
kk_roster_publish(KkRoster *roster)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, roster->touched);
    for (gpointer member; g_hash_table_iter_next(&iter, &member, NULL);) {
        g_object_notify_by_pspec(member, properties[PROP_TITLE]);
        g_object_notify_by_pspec(member, properties[PROP_DETAIL]);
    }
    g_hash_table_remove_all(roster->touched);
    if (roster->arrivals->len > 0)
        g_list_store_splice(roster->list, g_list_model_get_n_items(G_LIST_MODEL(roster->list)), 0,
                            roster->arrivals->pdata, roster->arrivals->len);
    g_ptr_array_set_size(roster->arrivals, 0);
    if (roster->n_published_beats != roster->n_beats)
        drop_silent(roster);
    roster->n_published_beats = roster->n_beats;
}

void
kk_roster_clear(KkRoster *roster)
{
    g_hash_table_remove_all(roster->touched);
    g_ptr_array_set_size(roster->arrivals, 0);
    g_hash_table_remove_all(roster->by_id);
    g_list_store_remove_all(roster->list);
    roster->n_paused = 0;
}

#include "debug/debugger.h"

struct _KkDebugger {
    GObject parent_instance;
    KkDocument *document; /* owns this */
    KkInstance *instance;
    GHashTable *breakpoints; /* a set of elements */
};

enum {
    PROP_INSTANCE = 1,
};

static GParamSpec *instance_property;
static guint changed_signal;
static guint breakpoints_signal;

G_DEFINE_FINAL_TYPE(KkDebugger, kk_debugger, G_TYPE_OBJECT)

static void
emit_changed(KkDebugger *self)
{
    g_signal_emit(self, changed_signal, 0);
}

GPtrArray *
kk_debugger_list_breakpoints(KkDebugger *self)
{
    GPtrArray *states = g_ptr_array_new();
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->breakpoints);
    for (gpointer state; g_hash_table_iter_next(&iter, &state, NULL);) {
        if (kk_document_contains(self->document, state))
            g_ptr_array_add(states, state);
    }
    return states;
}

static void
send_breakpoints(KkDebugger *self)
{
    if (!self->instance)
        return;
    g_autoptr(GPtrArray) states = kk_debugger_list_breakpoints(self);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < states->len; i++) {
        const char *name = kk_element_get(states->pdata[i], KK_ATTR_NAME);
        if (name)
            g_ptr_array_add(names, (gpointer)name);
    }
    g_ptr_array_add(names, NULL);
    kk_instance_set_breakpoints(self->instance, (const char *const *)names->pdata);
}

static void
announce_breakpoints(KkDebugger *self)
{
    send_breakpoints(self);
    g_signal_emit(self, breakpoints_signal, 0);
    emit_changed(self);
}

gboolean
kk_debugger_has_breakpoint(KkDebugger *self, const KkElement *state)
{
    return g_hash_table_contains(self->breakpoints, state);
}

void
kk_debugger_set_breakpoint(KkDebugger *self, const KkElement *state, gboolean on)
{
    if (on)
        g_hash_table_add(self->breakpoints, (gpointer)state);
    else
        g_hash_table_remove(self->breakpoints, state);
    announce_breakpoints(self);
}

void
kk_debugger_clear_breakpoints(KkDebugger *self)
{
    g_hash_table_remove_all(self->breakpoints);
    announce_breakpoints(self);
}

KkDocument *
kk_debugger_get_document(KkDebugger *self)
{
    return self->document;
}

KkInstance *
kk_debugger_get_instance(KkDebugger *self)
{
    return self->instance;
}

void
kk_debugger_set_instance(KkDebugger *self, KkInstance *instance)
{
    if (instance == self->instance)
        return;
    /* The views let go of the old one before it dies. */
    g_autoptr(KkInstance) old = g_steal_pointer(&self->instance);
    if (old)
        g_signal_handlers_disconnect_by_data(old, self);
    g_set_object(&self->instance, instance);
    send_breakpoints(self);
    if (instance)
        g_signal_connect_object(instance, "changed", G_CALLBACK(emit_changed), self,
                                G_CONNECT_SWAPPED);
    g_object_notify_by_pspec(G_OBJECT(self), instance_property);
    emit_changed(self);
}

/* A reload replaces every element, and leaves the old ones in a machine of their own. */
static void
pass_breakpoints_to_namesakes(KkDebugger *self)
{
    g_autoptr(GList) states = g_hash_table_get_keys(self->breakpoints);
    for (const GList *link = states; link; link = link->next) {
        const KkElement *state = link->data;
        const KkElement *namesake =
            kk_document_find_state(self->document, kk_element_get(state, KK_ATTR_NAME));
        if (namesake && state->parent && !kk_document_contains(self->document, state)) {
            g_hash_table_remove(self->breakpoints, state);
            g_hash_table_add(self->breakpoints, (gpointer)namesake);
        }
    }
}

static void
on_document_changed(KkDebugger *self, const KkChange *change)
{
    if (!change->graph || g_hash_table_size(self->breakpoints) == 0)
        return;
    pass_breakpoints_to_namesakes(self);
    announce_breakpoints(self);
}

static void
get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_object(value, KK_DEBUGGER(object)->instance);
}

static void
finalize(GObject *object)
{
    KkDebugger *self = KK_DEBUGGER(object);
    g_clear_object(&self->instance);
    g_hash_table_unref(self->breakpoints);
    G_OBJECT_CLASS(kk_debugger_parent_class)->finalize(object);
}

static void
kk_debugger_class_init(KkDebuggerClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->finalize = finalize;
    instance_property = g_param_spec_object("instance", NULL, NULL, KK_TYPE_INSTANCE,
                                            G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, PROP_INSTANCE, instance_property);
    changed_signal = g_signal_new("changed", KK_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    breakpoints_signal = g_signal_new("breakpoints-changed", KK_TYPE_DEBUGGER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kk_debugger_init(KkDebugger *self)
{
    self->breakpoints = g_hash_table_new(NULL, NULL);
}

KkDebugger *
kk_debugger_for_document(KkDocument *document)
{
    static const char KEY[] = "kk-debugger";
    KkDebugger *self = g_object_get_data(G_OBJECT(document), KEY);
    if (self)
        return self;
    self = g_object_new(KK_TYPE_DEBUGGER, NULL);
    self->document = document;
    g_object_set_data_full(G_OBJECT(document), KEY, self, g_object_unref);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

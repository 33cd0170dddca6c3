#include "base/links.h"
#include "base/output.h"
#include "convert/statego/import/import.h"
#include "document/disk.h"
#include "document/document-private.h"
#include "document/edits.h"
#include "document/storage-private.h"
#include "model/save.h"
#include "template/filters.h"

#include <gio/gio.h>
#include <string.h>

/* Git removes a file and then writes it anew. Waiting a little hides the time between. */
enum {
    SETTLE_MS = 150
};

struct _KkStorage {
    GObject parent_instance;
    KkDocument *document;
    char *path;
    char *origin;
    GBytes *base; /* see kk_storage_get_base() */
    KkDiskState state;
    KkDiagnostics *faults;

    char *resolved_path;
    GFileMonitor *monitors[2]; /* of the path, and of where its links lead */
    guint settle_source;
};

enum {
    PROP_PATH = 1,
    PROP_DISK_STATE,
    N_PROPS
};
enum {
    SIGNAL_SAVED,
    SIGNAL_RELOADED,
    N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(KkStorage, kk_storage, G_TYPE_OBJECT)

static void
kk_storage_get_property(GObject *object, guint property, GValue *value,
                        GParamSpec *spec G_GNUC_UNUSED)
{
    KkStorage *self = KK_STORAGE(object);
    if (property == PROP_PATH)
        g_value_set_string(value, self->path);
    else
        g_value_set_int(value, (int)self->state);
}

static void
stop_watching(KkStorage *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->monitors); i++) {
        if (!self->monitors[i])
            continue;
        g_signal_handlers_disconnect_by_data(self->monitors[i], self);
        g_file_monitor_cancel(self->monitors[i]);
        g_clear_object(&self->monitors[i]);
    }
    g_clear_pointer(&self->resolved_path, g_free);
}

static void
kk_storage_finalize(GObject *object)
{
    KkStorage *self = KK_STORAGE(object);
    stop_watching(self);
    g_clear_handle_id(&self->settle_source, g_source_remove);
    g_clear_object(&self->document);
    g_clear_pointer(&self->base, g_bytes_unref);
    kk_diagnostics_free(self->faults);
    g_free(self->origin);
    g_free(self->path);
    G_OBJECT_CLASS(kk_storage_parent_class)->finalize(object);
}

static void
kk_storage_class_init(KkStorageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    object_class->get_property = kk_storage_get_property;
    object_class->finalize = kk_storage_finalize;
    properties[PROP_PATH] = g_param_spec_string("path", NULL, NULL, NULL, flags);
    properties[PROP_DISK_STATE] = g_param_spec_int("disk-state", NULL, NULL, KK_DISK_CURRENT,
                                                   KK_DISK_MISSING, KK_DISK_CURRENT, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);
    signals[SIGNAL_SAVED] = g_signal_new("saved", KK_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_RELOADED] = g_signal_new("reloaded", KK_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 0);
}

static void
kk_storage_init(KkStorage *self)
{
    self->faults = kk_diagnostics_new();
}

static gboolean
on_settled(gpointer data)
{
    g_autoptr(KkStorage) self = g_object_ref(data);
    self->settle_source = 0;
    kk_storage_check_disk(self);
    return G_SOURCE_REMOVE;
}

static void
check_soon(KkStorage *self)
{
    g_clear_handle_id(&self->settle_source, g_source_remove);
    self->settle_source = g_timeout_add(SETTLE_MS, on_settled, self);
}

/* A monitor watches a name in its folder, so it outlasts a file that is replaced. */
static void
watch(KkStorage *self)
{
    g_autofree char *resolved = kk_resolve_links(self->path);
    if (g_strcmp0(resolved, self->resolved_path) == 0)
        return;
    stop_watching(self);
    const char *paths[] = {self->path, g_str_equal(resolved, self->path) ? NULL : resolved};
    for (gsize i = 0; i < G_N_ELEMENTS(paths) && paths[i]; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(paths[i]);
        self->monitors[i] = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (self->monitors[i])
            g_signal_connect_swapped(self->monitors[i], "changed", G_CALLBACK(check_soon), self);
    }
    self->resolved_path = g_steal_pointer(&resolved);
}

static void
set_path(KkStorage *self, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (g_strcmp0(absolute, self->path) == 0)
        return;
    g_free(self->path);
    self->path = g_steal_pointer(&absolute);
    stop_watching(self);
    watch(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PATH]);
}

/* An unreadable file is announced each time, because its faults may be others. */
static void
set_state(KkStorage *self, KkDiskState state)
{
    if (state == self->state && state != KK_DISK_UNREADABLE)
        return;
    self->state = state;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DISK_STATE]);
}

/* Notes that the file holds @bytes, and that the document reads the same. */
static void
agree_on(KkStorage *self, GBytes *bytes)
{
    g_clear_pointer(&self->base, g_bytes_unref);
    self->base = g_bytes_ref(bytes);
    kk_document_mark_saved(self->document);
    set_state(self, KK_DISK_CURRENT);
}

KkStorage *
kk_storage_new(KkMachine *machine)
{
    KkStorage *self = g_object_new(KK_TYPE_STORAGE, NULL);
    self->document = kk_document_new(machine);
    return self;
}

KkStorage *
kk_storage_open(const char *path, KkDiagnostics *diagnostics)
{
    g_autoptr(GBytes) bytes = kk_disk_read(path, diagnostics);
    KkMachine *machine = bytes ? kk_disk_parse(path, bytes, diagnostics) : NULL;
    if (!machine)
        return NULL;
    KkStorage *self = kk_storage_new(machine);
    self->base = g_steal_pointer(&bytes);
    set_path(self, path);
    return self;
}

KkStorage *
kk_storage_new_unsaved(KkMachine *machine, const char *path, GBytes *base)
{
    KkStorage *self = kk_storage_new(machine);
    kk_document_mark_unsaved(self->document);
    self->base = base ? g_bytes_ref(base) : NULL;
    if (path)
        set_path(self, path);
    kk_storage_check_disk(self);
    return self;
}

KkStorage *
kk_storage_import(const char *path, KkDiagnostics *diagnostics)
{
    KkMachine *machine = kk_psgg_import(path, NULL, diagnostics);
    if (!machine)
        return NULL;
    KkStorage *self = kk_storage_new_unsaved(machine, NULL, NULL);
    self->origin = g_canonicalize_filename(path, NULL);
    kk_document_add_notices(self->document, diagnostics);
    return self;
}

const char *
kk_storage_get_origin(KkStorage *self)
{
    return self->origin;
}

KkDocument *
kk_storage_get_document(KkStorage *self)
{
    return self->document;
}

const char *
kk_storage_get_path(KkStorage *self)
{
    return self->path;
}

GBytes *
kk_storage_get_base(KkStorage *self)
{
    return self->base;
}

KkDiskState
kk_storage_get_disk_state(KkStorage *self)
{
    return self->state;
}

const KkDiagnostics *
kk_storage_get_disk_faults(KkStorage *self)
{
    return self->faults;
}

gboolean
kk_storage_has_unsaved_work(KkStorage *self)
{
    return kk_document_is_modified(self->document) || self->state == KK_DISK_MISSING ||
           self->state == KK_DISK_UNREADABLE;
}

static gboolean
read_the_same(const KkMachine *a, const KkMachine *b)
{
    g_autoptr(GBytes) bytes_a = kk_machine_to_bytes(a);
    g_autoptr(GBytes) bytes_b = kk_machine_to_bytes(b);
    return g_bytes_equal(bytes_a, bytes_b);
}

/* Returns whether the document now reads as the file does. Edits give way only @over_edits. */
static gboolean
follow_disk(KkStorage *self, gboolean over_edits)
{
    kk_diagnostics_clear(self->faults);
    g_autoptr(GBytes) bytes = kk_disk_read(self->path, self->faults);
    if (bytes && self->base && !over_edits && g_bytes_equal(bytes, self->base)) {
        set_state(self, KK_DISK_CURRENT);
        return !kk_document_is_modified(self->document);
    }
    g_autoptr(KkMachine) machine = bytes ? kk_disk_parse(self->path, bytes, self->faults) : NULL;
    if (!machine) {
        set_state(self, g_file_test(self->path, G_FILE_TEST_EXISTS) ? KK_DISK_UNREADABLE
                                                                    : KK_DISK_MISSING);
        return FALSE;
    }

    kk_document_flush(self->document);
    gboolean differs = !read_the_same(machine, kk_document_get_machine(self->document));
    if (differs && !over_edits && kk_document_is_modified(self->document)) {
        set_state(self, KK_DISK_CHANGED);
        return FALSE;
    }
    if (differs)
        kk_edit_replace_all(self->document, machine, _("Reload"));
    agree_on(self, bytes);
    if (differs)
        g_signal_emit(self, signals[SIGNAL_RELOADED], 0);
    return TRUE;
}

gboolean
kk_storage_reload(KkStorage *self)
{
    return self->path && follow_disk(self, TRUE);
}

void
kk_storage_check_disk(KkStorage *self)
{
    if (!self->path)
        return;
    watch(self);
    if (kk_document_is_in_command(self->document))
        check_soon(self);
    else
        follow_disk(self, FALSE);
}

static gboolean
file_holds(const char *path, GBytes *bytes)
{
    return bytes && kk_file_holds(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* With @guarded, the file must still be as it was known. That is asked after the slow part, which
 * is the writing, so that only the instant before the rename goes unwatched. */
static KkSaveResult
write_bytes(KkStorage *self, const char *path, GBytes *bytes, gboolean guarded,
            KkDiagnostics *diagnostics)
{
    if (file_holds(path, bytes))
        return KK_SAVE_DONE;
    if (!kk_machine_check_size(kk_document_get_machine(self->document), g_bytes_get_size(bytes),
                               path, diagnostics))
        return KK_SAVE_FAILED;
    g_autoptr(KkWriteBatch) batch = kk_write_batch_new(KK_WRITE_DURABLE);
    if (!kk_write_batch_add(batch, path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                            diagnostics))
        return KK_SAVE_FAILED;
    if (guarded && g_file_test(path, G_FILE_TEST_EXISTS) && !file_holds(path, self->base))
        return KK_SAVE_CONFLICT;
    return kk_write_batch_commit(batch, diagnostics) ? KK_SAVE_DONE : KK_SAVE_FAILED;
}

static void
name_after_file(KkDocument *document, const char *path)
{
    const KkElement *root = kk_document_get_machine(document)->root;
    if (g_strcmp0(kk_element_get(root, KK_ATTR_NAME), KK_UNTITLED_NAME) != 0)
        return;
    g_autofree char *stem = g_path_get_basename(path);
    if (g_str_has_suffix(stem, ".ksm"))
        stem[strlen(stem) - strlen(".ksm")] = '\0';
    g_autofree char *name = kk_dup_name_for_file(stem);
    if (name)
        kk_edit_rename(document, root, name);
}

KkSaveResult
kk_storage_save(KkStorage *self, const char *path, gboolean overwrite, KkDiagnostics *diagnostics)
{
    g_return_val_if_fail(path || self->path, KK_SAVE_FAILED);
    g_return_val_if_fail(!kk_document_is_in_command(self->document), KK_SAVE_FAILED);
    gboolean guarded = !path && !overwrite;
    kk_document_flush(self->document);
    if (guarded)
        kk_storage_check_disk(self);
    if (guarded && (self->state == KK_DISK_CHANGED || self->state == KK_DISK_UNREADABLE))
        return KK_SAVE_CONFLICT;

    g_autofree char *destination = g_canonicalize_filename(path ? path : self->path, NULL);
    kk_document_begin(self->document, _("Rename"));
    if (!self->path)
        name_after_file(self->document, destination);
    g_autoptr(GBytes) bytes = kk_machine_to_bytes(kk_document_get_machine(self->document));
    KkSaveResult result = write_bytes(self, destination, bytes, guarded, diagnostics);
    if (result != KK_SAVE_DONE) {
        kk_document_cancel(self->document);
        kk_storage_check_disk(self);
        return result;
    }
    kk_document_end(self->document);

    g_object_freeze_notify(G_OBJECT(self));
    set_path(self, destination);
    agree_on(self, bytes);
    g_object_thaw_notify(G_OBJECT(self));
    g_signal_emit(self, signals[SIGNAL_SAVED], 0);
    return KK_SAVE_DONE;
}

/* A draft is the file ID.draft: a few keys, then the machine's XML. Its editor holds a lock on
 * ID.lock, which the system lets go however that editor ends. */
#include "document/drafts.h"

#include "document/disk.h"
#include "document/storage-private.h"
#include "model/load.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define DRAFT_SUFFIX ".draft"
#define GROUP "Draft"
#define ADOPTED_SLOT "kk-draft-slot"

/* Counted from the first change that no draft has, so that steady typing cannot put it off. */
enum {
    DELAY_MS = 200
};

/* The right to write and remove one draft. */
typedef struct {
    char *id;
    int lock; /* -1 until it is taken */
} Slot;

typedef struct {
    GBytes *xml; /* NULL if there is to be no draft */
    GBytes *base;
    char *path;
    char *title;
} Snapshot;

struct KkDraftKeeper {
    KkStorage *storage;
    guint timer;
    GThreadPool *writer;    /* of one thread, which alone uses the slot */
    GAsyncQueue *snapshots; /* waiting for it */
    Slot *slot;
    char *failure; /* the first, set by the writer */
    KkDraftFailedFunc failed;
    gpointer failed_data;
};

static char *
dup_path(const char *id, const char *suffix)
{
    g_autofree char *name = g_strconcat("drafts/", id, suffix, NULL);
    return kk_disk_dup_state_path(name);
}

static Slot *
slot_new(const char *id)
{
    Slot *slot = g_new(Slot, 1);
    *slot = (Slot){.id = id ? g_strdup(id) : g_uuid_string_random(), .lock = -1};
    return slot;
}

static void
slot_unlock(Slot *slot)
{
    if (slot->lock >= 0)
        close(slot->lock);
    slot->lock = -1;
}

static void
slot_free(Slot *slot)
{
    slot_unlock(slot);
    g_free(slot->id);
    g_free(slot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Slot, slot_free)

/* FALSE if another holds the lock. Where there are no locks, drafts are still kept and offered.
 * flock() tells the windows of one process apart, which fcntl() would not. */
static gboolean
slot_lock(Slot *slot)
{
    if (slot->lock >= 0)
        return TRUE;
    g_autofree char *path = dup_path(slot->id, ".lock");
    slot->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (slot->lock < 0 || flock(slot->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return TRUE;
    slot_unlock(slot);
    return FALSE;
}

/* Also removes what a crash left half written. */
static void
slot_empty(Slot *slot)
{
    g_autofree char *draft = dup_path(slot->id, DRAFT_SUFFIX);
    g_autofree char *folder = g_path_get_dirname(draft);
    g_autofree char *prefix = g_strconcat(slot->id, ".", NULL);
    g_unlink(draft);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_prefix(name, prefix))
            g_unlink(path);
    }
    slot_unlock(slot);
}

static void
snapshot_free(Snapshot *snapshot)
{
    g_clear_pointer(&snapshot->xml, g_bytes_unref);
    g_clear_pointer(&snapshot->base, g_bytes_unref);
    g_free(snapshot->path);
    g_free(snapshot->title);
    g_free(snapshot);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)

static char *
dup_checksum(GBytes *bytes)
{
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : NULL;
}

static GString *
format_draft(const Snapshot *snapshot)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *uri = snapshot->path ? g_filename_to_uri(snapshot->path, NULL, NULL) : NULL;
    g_autofree char *checksum = dup_checksum(snapshot->base);
    g_key_file_set_string(keys, GROUP, "Title", snapshot->title);
    g_key_file_set_int64(keys, GROUP, "Time", g_get_real_time() / G_USEC_PER_SEC);
    if (uri)
        g_key_file_set_string(keys, GROUP, "File", uri);
    if (checksum)
        g_key_file_set_string(keys, GROUP, "Base", checksum);
    g_autofree char *head = g_key_file_to_data(keys, NULL, NULL);
    return g_string_append_len(g_string_new(head), g_bytes_get_data(snapshot->xml, NULL),
                               (gssize)g_bytes_get_size(snapshot->xml));
}

static gboolean
report_failure(gpointer data)
{
    const KkDraftKeeper *keeper = data;
    if (keeper->failed)
        keeper->failed(keeper->failed_data, keeper->failure);
    return G_SOURCE_REMOVE;
}

static void
write_draft(KkDraftKeeper *keeper, const Snapshot *snapshot)
{
    Slot *slot = keeper->slot;
    g_autofree char *path = dup_path(slot->id, DRAFT_SUFFIX);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GString) text = format_draft(snapshot);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    slot_lock(slot);
    if (g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_CONSISTENT,
                                 0600, &error) ||
        keeper->failure)
        return;
    keeper->failure = g_strdup(error->message);
    g_idle_add_full(G_PRIORITY_DEFAULT, report_failure, keeper, NULL);
}

/* On a slow disk snapshots pile up, and only the newest matters. */
static void
write_newest(gpointer data, gpointer unused G_GNUC_UNUSED)
{
    KkDraftKeeper *keeper = data;
    g_autoptr(Snapshot) newest = NULL;
    for (Snapshot *next; (next = g_async_queue_try_pop(keeper->snapshots)); newest = next)
        g_clear_pointer(&newest, snapshot_free);
    if (newest && newest->xml)
        write_draft(keeper, newest);
    else if (newest && keeper->slot->lock >= 0)
        slot_empty(keeper->slot);
}

static void
take_snapshot(KkDraftKeeper *keeper)
{
    const KkMachine *machine = kk_document_get_machine(kk_storage_get_document(keeper->storage));
    const char *path = kk_storage_get_path(keeper->storage);
    const char *name = kk_element_get(machine->root, KK_ATTR_NAME);
    GBytes *base = kk_storage_get_base(keeper->storage);
    Snapshot *snapshot = g_new0(Snapshot, 1);
    if (kk_storage_has_unsaved_work(keeper->storage))
        *snapshot = (Snapshot){
            .xml = kk_machine_to_bytes(machine),
            .base = base ? g_bytes_ref(base) : NULL,
            .path = g_strdup(path),
            .title = path ? g_filename_display_basename(path) : g_strdup(name ? name : ""),
        };
    g_clear_handle_id(&keeper->timer, g_source_remove);
    g_async_queue_push(keeper->snapshots, snapshot);
    if (!keeper->writer)
        keeper->writer = g_thread_pool_new(write_newest, NULL, 1, FALSE, NULL);
    g_thread_pool_push(keeper->writer, keeper, NULL);
}

static gboolean
on_timer(gpointer data)
{
    KkDraftKeeper *keeper = data;
    keeper->timer = 0;
    take_snapshot(keeper);
    return G_SOURCE_REMOVE;
}

static void
on_change(KkDraftKeeper *keeper)
{
    if (!kk_storage_has_unsaved_work(keeper->storage))
        take_snapshot(keeper);
    else if (!keeper->timer)
        keeper->timer = g_timeout_add(DELAY_MS, on_timer, keeper);
}

static void
wait_for_writer(KkDraftKeeper *keeper)
{
    if (keeper->writer)
        g_thread_pool_free(g_steal_pointer(&keeper->writer), FALSE, TRUE);
}

KkDraftKeeper *
kk_draft_keeper_new(KkStorage *storage)
{
    KkDocument *document = kk_storage_get_document(storage);
    Slot *adopted = g_object_steal_data(G_OBJECT(storage), ADOPTED_SLOT);
    KkDraftKeeper *keeper = g_new0(KkDraftKeeper, 1);
    keeper->storage = g_object_ref(storage);
    keeper->snapshots = g_async_queue_new();
    keeper->slot = adopted ? adopted : slot_new(NULL);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_change), keeper);
    g_signal_connect_swapped(document, "notify::modified", G_CALLBACK(on_change), keeper);
    g_signal_connect_swapped(storage, "notify", G_CALLBACK(on_change), keeper);
    if (adopted || kk_storage_has_unsaved_work(storage))
        on_change(keeper);
    return keeper;
}

void
kk_draft_keeper_free(KkDraftKeeper *keeper)
{
    g_signal_handlers_disconnect_by_data(kk_storage_get_document(keeper->storage), keeper);
    g_signal_handlers_disconnect_by_data(keeper->storage, keeper);
    g_clear_handle_id(&keeper->timer, g_source_remove);
    wait_for_writer(keeper);
    g_idle_remove_by_data(keeper);
    g_free(keeper->failure);
    slot_empty(keeper->slot);
    slot_free(keeper->slot);
    g_async_queue_unref(keeper->snapshots);
    g_object_unref(keeper->storage);
    g_free(keeper);
}

void
kk_draft_keeper_on_failure(KkDraftKeeper *keeper, KkDraftFailedFunc failed, gpointer data)
{
    keeper->failed = failed;
    keeper->failed_data = data;
}

void
kk_draft_keeper_sync(KkDraftKeeper *keeper)
{
    kk_document_flush(kk_storage_get_document(keeper->storage));
    take_snapshot(keeper);
    wait_for_writer(keeper);
}

/* Returns the XML, and fills in @keys. NULL after an error. */
static char *
read_draft(const char *id, GKeyFile *keys, KkDiagnostics *diagnostics)
{
    g_autofree char *path = dup_path(id, DRAFT_SUFFIX);
    g_autofree char *text = NULL;
    const char *xml = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, "\n<?xml") : NULL;
    if (xml && g_key_file_load_from_data(keys, text, (gsize)(xml - text), G_KEY_FILE_NONE, NULL))
        return g_strdup(xml + 1);
    kk_error_in_file(diagnostics, path, _("the unsaved work cannot be read"));
    return NULL;
}

static void
free_draft(gpointer data)
{
    KkDraft *draft = data;
    g_free(draft->id);
    g_free(draft->path);
    g_free(draft->title);
    g_date_time_unref(draft->time);
    g_free(draft);
}

static KkDraft *
find_orphan(const char *id)
{
    g_autoptr(Slot) slot = slot_new(id);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autofree char *xml = slot_lock(slot) ? read_draft(id, keys, ignored) : NULL;
    if (!xml)
        return NULL;
    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "File", NULL);
    char *title = g_key_file_get_string(keys, GROUP, "Title", NULL);
    GDateTime *time =
        g_date_time_new_from_unix_local(g_key_file_get_int64(keys, GROUP, "Time", NULL));
    KkDraft *draft = g_new(KkDraft, 1);
    *draft = (KkDraft){.id = g_strdup(id),
                       .path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL,
                       .title = title ? title : g_strdup(""),
                       .time = time ? time : g_date_time_new_now_local()};
    return draft;
}

static int
compare_newest_first(gconstpointer left, gconstpointer right)
{
    return g_date_time_compare((*(KkDraft *const *)right)->time, (*(KkDraft *const *)left)->time);
}

GPtrArray *
kk_drafts_list_orphans(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(free_draft);
    g_autofree char *folder = kk_disk_dup_state_path("drafts");
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (!g_str_has_suffix(name, DRAFT_SUFFIX))
            continue;
        g_autofree char *id = g_strndup(name, strlen(name) - strlen(DRAFT_SUFFIX));
        KkDraft *draft = find_orphan(id);
        if (draft)
            g_ptr_array_add(drafts, draft);
    }
    g_ptr_array_sort(drafts, compare_newest_first);
    return drafts;
}

/* The file's bytes, if they are those that the draft started from. */
static GBytes *
find_base(const char *path, GKeyFile *keys)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(GBytes) bytes = path ? kk_disk_read(path, ignored) : NULL;
    g_autofree char *now = dup_checksum(bytes);
    g_autofree char *then = g_key_file_get_string(keys, GROUP, "Base", NULL);
    return g_strcmp0(now, then) == 0 ? g_steal_pointer(&bytes) : NULL;
}

/* The document's keeper takes over the orphan's own file, so there is never a time without one. */
KkStorage *
kk_draft_restore(const KkDraft *draft, KkDiagnostics *diagnostics)
{
    g_autoptr(Slot) slot = slot_new(draft->id);
    const char *name = draft->path ? draft->path : draft->title;
    if (!slot_lock(slot)) {
        kk_error_in_file(diagnostics, name, _("another window has restored this work already"));
        return NULL;
    }
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autofree char *xml = read_draft(draft->id, keys, diagnostics);
    KkMachine *machine = xml ? kk_machine_load_bytes(name, xml, strlen(xml), diagnostics) : NULL;
    if (!machine)
        return NULL;
    g_autoptr(GBytes) base = find_base(draft->path, keys);
    KkStorage *storage = kk_storage_new_unsaved(machine, draft->path, base);
    g_object_set_data_full(G_OBJECT(storage), ADOPTED_SLOT, g_steal_pointer(&slot),
                           (GDestroyNotify)slot_free);
    return storage;
}

void
kk_draft_discard(const KkDraft *draft)
{
    g_autoptr(Slot) slot = slot_new(draft->id);
    if (slot_lock(slot))
        slot_empty(slot);
}

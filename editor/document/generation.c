#include "document/generation.h"

#include "base/links.h"
#include "base/text.h"
#include "document/disk.h"
#include "document/storage-private.h"
#include "target/deliver.h"

#include <string.h>

#define TRUST_FILE "trusted-folders"
#define TRUSTED_LINE "kk-trusted-line"

/* All that the worker knows of the document. */
typedef struct {
    char *path;
    GBytes *xml;
    GStrv targets;
    GStrv features;
    char *folder; /* NULL to write nothing */
    gboolean force;
    KkGenerated *result;
} Request;

static const char *
get_setting(KkDocument *document, KkAttr key)
{
    const KkElement *generate =
        kk_element_find_child(kk_document_get_machine(document)->root, KK_TAG_GENERATE);
    const char *value = generate ? kk_element_get(generate, key) : NULL;
    return value ? value : "";
}

static GStrv
dup_remembered_targets(KkDocument *document)
{
    return g_strsplit_set(get_setting(document, KK_ATTR_TARGETS), " \t\r\n", -1);
}

/* Never the path of a pack, since a machine must not choose which templates run. */
GStrv
kk_generation_dup_targets(KkDocument *document)
{
    g_auto(GStrv) built_in = kk_pack_list_built_in();
    g_auto(GStrv) remembered = dup_remembered_targets(document);
    const char *lang = kk_element_get(kk_document_get_machine(document)->root, KK_ATTR_LANG);
    GPtrArray *targets = g_ptr_array_new();
    for (char **name = remembered; *name; name++) {
        if (g_strv_contains((const char *const *)built_in, *name) &&
            !g_ptr_array_find_with_equal_func(targets, *name, g_str_equal, NULL))
            g_ptr_array_add(targets, g_strdup(*name));
    }
    gboolean knows_lang = lang && g_strv_contains((const char *const *)built_in, lang);
    if (targets->len == 0)
        g_ptr_array_add(targets, g_strdup(knows_lang ? lang : "c"));
    g_ptr_array_add(targets, NULL);
    return (GStrv)g_ptr_array_free(targets, FALSE);
}

char *
kk_generation_dup_pack_setting(const char *target, const char *key)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkManifest) manifest =
        kk_pack_is_path(target) ? NULL : kk_pack_read_manifest(target, ignored);
    const KkSetting *setting = manifest ? kk_manifest_find(manifest, "pack", "", key) : NULL;
    return g_strdup(setting ? setting->value : target);
}

gboolean
kk_generation_suits(KkDocument *document, const char *target)
{
    const char *native = kk_element_get(kk_document_get_machine(document)->root, KK_ATTR_LANG);
    g_autofree char *language = native ? kk_generation_dup_pack_setting(target, "language") : NULL;
    return g_strcmp0(native, language) == 0;
}

char *
kk_generation_dup_folder(KkStorage *storage)
{
    if (!kk_storage_get_path(storage))
        return NULL;
    g_autofree char *home = g_path_get_dirname(kk_storage_get_path(storage));
    return g_canonicalize_filename(get_setting(kk_storage_get_document(storage), KK_ATTR_FOLDER),
                                   home);
}

/* What is confirmed is where the folder's links lead, so that re-aiming one asks again. */
static char *
dup_trust_line(KkStorage *storage)
{
    g_autofree char *folder = kk_generation_dup_folder(storage);
    g_autofree char *real_folder = kk_resolve_links(folder);
    g_autofree char *file_uri = g_filename_to_uri(kk_storage_get_path(storage), NULL, NULL);
    g_autofree char *folder_uri = g_filename_to_uri(real_folder, NULL, NULL);
    return g_strconcat(file_uri, " ", folder_uri, NULL);
}

static char *
dup_trust_list(void)
{
    g_autofree char *path = kk_disk_dup_state_path(TRUST_FILE);
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

gboolean
kk_generation_folder_is_trusted(KkStorage *storage)
{
    g_autofree char *folder = kk_generation_dup_folder(storage);
    if (!folder)
        return FALSE;
    g_autofree char *home = g_path_get_dirname(kk_storage_get_path(storage));
    if (kk_path_lies_within(folder, home))
        return TRUE;
    g_autofree char *line = dup_trust_line(storage);
    g_autofree char *list = dup_trust_list();
    g_auto(GStrv) lines = g_strsplit(list, "\n", -1);
    return g_strcmp0(g_object_get_data(G_OBJECT(storage), TRUSTED_LINE), line) == 0 ||
           g_strv_contains((const char *const *)lines, line);
}

void
kk_generation_trust_folder(KkStorage *storage)
{
    g_return_if_fail(kk_storage_get_path(storage) != NULL);
    if (kk_generation_folder_is_trusted(storage))
        return;
    char *line = dup_trust_line(storage);
    g_autofree char *path = kk_disk_dup_state_path(TRUST_FILE);
    g_autofree char *earlier = dup_trust_list();
    g_autofree char *list = g_strconcat(earlier, line, "\n", NULL);
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    /* If the list cannot be written, the answer still holds while the document is open. */
    g_object_set_data_full(G_OBJECT(storage), TRUSTED_LINE, line, g_free);
    if (kk_make_folder_for(path, ignored))
        kk_write_file(path, list, strlen(list), ignored);
}

void
kk_generated_free(KkGenerated *generated)
{
    g_ptr_array_unref(generated->files);
    kk_diagnostics_free(generated->diagnostics);
    g_free(generated);
}

static void
free_request(gpointer data)
{
    Request *request = data;
    g_free(request->path);
    g_bytes_unref(request->xml);
    g_strfreev(request->targets);
    g_strfreev(request->features);
    g_free(request->folder);
    g_clear_pointer(&request->result, kk_generated_free);
    g_free(request);
}

static gboolean
has_feature(const char *target, const char *feature)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkManifest) manifest = kk_pack_read_manifest(target, ignored);
    const KkSetting *setting =
        manifest ? kk_manifest_find(manifest, "features", "", feature) : NULL;
    return setting && *setting->value;
}

/* One list of features serves all the targets, so each takes those that it has. */
static KkPack *
load_pack(const Request *request, const char *target)
{
    g_autofree const char **features = g_new0(const char *, g_strv_length(request->features) + 1);
    for (guint i = 0, count = 0; request->features[i]; i++) {
        if (has_feature(target, request->features[i]))
            features[count++] = request->features[i];
    }
    return kk_pack_load(target, &(KkPackOptions){.features = features},
                        request->result->diagnostics);
}

static void
generate(const Request *request, GCancellable *cancellable)
{
    KkDiagnostics *diagnostics = request->result->diagnostics;
    g_autoptr(KkMachine) machine = kk_disk_parse(request->path, request->xml, diagnostics);
    g_autoptr(KkProgram) program = machine ? kk_program_check(machine, diagnostics) : NULL;
    for (char **target = request->targets;
         *target && diagnostics->n_errors == 0 && !g_cancellable_is_cancelled(cancellable);
         target++) {
        KkPack *pack = load_pack(request, *target);
        if (!pack)
            break;
        kk_generate(program, pack, KK_GENERATE_STATE_SPANS, request->result->files, diagnostics);
        kk_pack_free(pack);
    }
}

static void
deliver(const Request *request)
{
    const KkGenerated *result = request->result;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < result->files->len; i++) {
        const KkGeneratedFile *file = result->files->pdata[i];
        g_autofree char *path = kk_generated_file_dup_path(file, request->folder);
        if (!g_hash_table_add(names, file->name))
            kk_error_in_file(result->diagnostics, path,
                             _("two of the targets would both write this file"));
    }
    if (result->diagnostics->n_errors == 0)
        kk_deliver(result->files, request->folder, request->force, result->diagnostics);
}

/* The machine is gone by now, and its places with it. */
static void
keep_only_errors(KkDiagnostics *diagnostics)
{
    for (guint i = 0; i < diagnostics->items->len; i++) {
        KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        diagnostic->place = (KkPlace){0};
        diagnostic->owner = diagnostic->severity == KK_SEVERITY_ERROR ? NULL : diagnostics;
    }
    kk_diagnostics_remove_owned(diagnostics, diagnostics);
}

static void
work(gpointer data, gpointer unused G_GNUC_UNUSED)
{
    g_autoptr(GTask) task = data;
    Request *request = g_task_get_task_data(task);
    GCancellable *cancellable = g_task_get_cancellable(task);
    const KkDiagnostics *diagnostics = request->result->diagnostics;
    if (diagnostics->n_errors == 0 && !g_cancellable_is_cancelled(cancellable))
        generate(request, cancellable);
    if (diagnostics->n_errors == 0 && !g_cancellable_is_cancelled(cancellable) && request->folder)
        deliver(request);
    if (diagnostics->n_errors > 0)
        g_ptr_array_set_size(request->result->files, 0);
    keep_only_errors(request->result->diagnostics);
    g_task_return_pointer(task, g_steal_pointer(&request->result),
                          (GDestroyNotify)kk_generated_free);
}

/* Takes @targets. */
static Request *
new_request(KkStorage *storage, GStrv targets)
{
    KkDocument *document = kk_storage_get_document(storage);
    const KkMachine *machine = kk_document_get_machine(document);
    const char *path = kk_storage_get_path(storage);
    /* Native code points at lines of the file, which may not be in the canonical form. */
    GBytes *saved = kk_document_is_modified(document) ? NULL : kk_storage_get_base(storage);
    Request *request = g_new0(Request, 1);
    request->path = g_strdup(path ? path : kk_machine_get_path(machine));
    request->xml = saved ? g_bytes_ref(saved) : kk_machine_to_bytes(machine);
    request->targets = targets;
    request->features = kk_split_words(get_setting(document, KK_ATTR_WITH));
    request->result = g_new(KkGenerated, 1);
    *request->result = (KkGenerated){kk_generated_files_new(), kk_diagnostics_new()};
    return request;
}

/* One at a time and in order, so that older code never lands on top of newer. */
static void
start(Request *request, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    static GThreadPool *worker;
    if (!worker)
        worker = g_thread_pool_new(work, NULL, 1, FALSE, NULL);
    GTask *task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_task_data(task, request, free_request);
    g_thread_pool_push(worker, task, NULL);
}

void
kk_generation_preview_async(KkStorage *storage, const char *target, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
    GStrv targets = g_new0(char *, 2);
    targets[0] = g_strdup(target);
    start(new_request(storage, targets), cancellable, callback, data);
}

static void
check_remembered_targets(KkDocument *document, const Request *request)
{
    g_auto(GStrv) remembered = dup_remembered_targets(document);
    g_auto(GStrv) built_in = kk_pack_list_built_in();
    for (char **name = remembered; *name; name++) {
        if (**name && !g_strv_contains((const char *const *)built_in, *name))
            kk_diagnostic_suggest(kk_error_in_file(request->result->diagnostics, request->path,
                                                   _("there is no built-in target '%s'"), *name),
                                  kk_nearest_word(*name, (const char *const *)built_in));
    }
}

static void
check_features(const Request *request)
{
    for (char **feature = request->features; *feature; feature++) {
        char **target = request->targets;
        while (*target && !has_feature(*target, *feature))
            target++;
        if (!*target)
            kk_error_in_file(request->result->diagnostics, request->path,
                             _("none of the targets has the feature '%s'"), *feature);
    }
}

void
kk_generation_write_async(KkStorage *storage, gboolean force, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
    KkDocument *document = kk_storage_get_document(storage);
    kk_document_flush(document);
    Request *request = new_request(storage, kk_generation_dup_targets(document));
    request->folder = kk_generation_dup_folder(storage);
    request->force = force;
    if (!request->folder)
        kk_error_in_file(request->result->diagnostics, request->path,
                         _("save the machine first, so that its code has somewhere to go"));
    else if (!kk_generation_folder_is_trusted(storage))
        kk_error_in_file(request->result->diagnostics, request->folder,
                         _("this folder is outside the machine's own, and has not been confirmed"));
    check_remembered_targets(document, request);
    check_features(request);
    start(request, cancellable, callback, data);
}

KkGenerated *
kk_generation_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}

#include "document/disk.h"

#include "base/bounds.h"
#include "model/load.h"
#include "model/save.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

GBytes *
kk_disk_read(const char *path, KkDiagnostics *diagnostics)
{
    struct stat status;
    char *text = NULL;
    gsize length = 0;
    g_autoptr(GError) error = NULL;
    if (stat(path, &status) != 0)
        kk_error_in_file(diagnostics, path, _("cannot read the file: %s"), g_strerror(errno));
    else if (!S_ISREG(status.st_mode))
        kk_error_in_file(diagnostics, path, _("this is a folder or a device, not a file"));
    else if (status.st_size > (gint64)KK_MAX_FILE_MIB * KK_MIB)
        kk_error_in_file(diagnostics, path, _("the file is larger than the limit of %d MiB"),
                         KK_MAX_FILE_MIB);
    else if (!g_file_get_contents(path, &text, &length, &error))
        kk_error_in_file(diagnostics, path, _("cannot read the file: %s"), error->message);
    return text ? g_bytes_new_take(text, length) : NULL;
}

/* The parser stops at a conflict's first mark, and calls it a bad element name. */
static void
explain_conflict(KkDiagnostic *fault)
{
    if (!fault->source)
        return;
    gsize line_start = kk_source_get_position(fault->source, fault->offset).line_start;
    if (!g_str_has_prefix(fault->source->text + line_start, "<<<<<<<"))
        return;
    g_free(fault->message);
    fault->message = g_strdup(_("the file has a merge conflict here; resolve it first"));
    fault->offset = line_start;
}

KkMachine *
kk_disk_parse(const char *path, GBytes *bytes, KkDiagnostics *diagnostics)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    guint first = diagnostics->items->len;
    KkMachine *machine = kk_machine_load_bytes(path, text ? text : "", length, diagnostics);
    for (guint i = first; !machine && i < diagnostics->items->len; i++)
        explain_conflict(diagnostics->items->pdata[i]);
    return machine;
}

GBytes *
kk_machine_to_bytes(const KkMachine *machine)
{
    return g_string_free_to_bytes(kk_machine_to_xml(machine));
}

char *
kk_disk_dup_state_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "karakuri", name, NULL);
}

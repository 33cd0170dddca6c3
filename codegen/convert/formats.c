#include "convert/formats.h"

#include "base/output.h"
#include "convert/chart-formats.h"
#include "convert/sheet.h"
#include "convert/statego/import/import.h"

static KkMachine *
read_psgg(const char *path, const KkConvertOptions *options, KkDiagnostics *diagnostics)
{
    return kk_psgg_import(path, options->lang, diagnostics);
}

static const KkFormat FORMATS[] = {
    {".csv", .write = kk_sheet_write, .read = kk_sheet_read, .update = kk_sheet_update},
    {".dot", .write = kk_dot_write},
    {".mmd", .write = kk_mermaid_write},
    {".psgg", .read = read_psgg},
    /* What spreadsheets call a sheet with tabs. */
    {".tsv", .read = kk_sheet_read, .update = kk_sheet_update},
    {".txt", .read = kk_sheet_read, .update = kk_sheet_update},
};

static gboolean
has_use(const KkFormat *format, KkFormatUse use)
{
    if (use == KK_FORMAT_WRITE)
        return format->write != NULL;
    return use == KK_FORMAT_READ ? format->read != NULL : format->update != NULL;
}

const KkFormat *
kk_format_find(const char *path, KkFormatUse use)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (has_use(&FORMATS[i], use) && g_str_has_suffix(name, FORMATS[i].extension))
            return &FORMATS[i];
    }
    return NULL;
}

char *
kk_format_dup_extensions(KkFormatUse use)
{
    GString *list = g_string_new(NULL);
    const char *pending = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (!has_use(&FORMATS[i], use))
            continue;
        if (pending)
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", pending);
        pending = FORMATS[i].extension;
    }
    g_string_append_printf(list, "%s%s", list->len > 0 ? " or " : "", pending ? pending : "");
    return g_string_free(list, FALSE);
}

gboolean
kk_format_export(const KkFormat *format, const KkMachine *machine, const char *path,
                 const KkConvertOptions *options, KkDiagnostics *diagnostics)
{
    g_autoptr(GString) text = format->write(machine, path, options, diagnostics);
    return text && (kk_file_holds(path, text->str, text->len) ||
                    kk_write_file(path, text->str, text->len, diagnostics));
}

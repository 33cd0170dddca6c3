#include "convert/statego/gen/macros.h"

#include "convert/statego/gen/files.h"
#include "convert/statego/gen/paths.h"

#define STRETCH_START ":psgg-macro-start"
#define STRETCH_END ":psgg-macro-end"

/* The stretches of the source file are read as one text, and this leads back to the file. */
typedef struct {
    gsize offset; /* in what is read */
    gsize offset_in_file;
} LineStart;

struct KkPsggMacros {
    KkPsggIni *in_source; /* each is NULL if that place is empty */
    KkPsggIni *in_file;
    GArray *line_starts;
};

void
kk_psgg_macros_free(KkPsggMacros *macros)
{
    g_clear_pointer(&macros->in_source, kk_psgg_ini_free);
    g_clear_pointer(&macros->in_file, kk_psgg_ini_free);
    g_array_unref(macros->line_starts);
    g_free(macros);
}

static KkPsggValue
place_in_file(const GArray *line_starts, KkPsggValue value)
{
    for (guint i = line_starts && value.source ? line_starts->len : 0; i-- > 0;) {
        const LineStart *start = &g_array_index(line_starts, LineStart, i);
        if (start->offset <= value.offset) {
            value.offset += start->offset_in_file - start->offset;
            break;
        }
    }
    return value;
}

/* @line_starts is NULL for a whole file. */
static KkPsggIni *
read_place(const KkPsggJob *job, KkSlice text, KkSource *source, const GArray *line_starts)
{
    g_autoptr(KkPsggIni) ini = kk_psgg_ini_new();
    KkPsggValue key;
    if (kk_psgg_ini_read(ini, text, source, 0, &key))
        return g_steal_pointer(&ini);
    kk_psgg_warn(job, "statego-macros", kk_psgg_origin(place_in_file(line_starts, key)),
                 "the macro '%s' is set twice, so none of this file's macros counts", key.text);
    return NULL;
}

static void
read_source(const KkPsggJob *job, KkPsggValue source)
{
    g_autoptr(GString) text = g_string_new(NULL);
    KkSlice rest = kk_slice(source.text);
    const char *opening = NULL;
    for (KkSlice line; kk_slice_cut(&rest, '\n', &line);) {
        if (!opening && kk_slice_find(line, STRETCH_START)) {
            opening = line.start;
        } else if (opening && kk_slice_find(line, STRETCH_END)) {
            opening = NULL;
        } else if (opening) {
            /* With a CR, "name=" undefines a macro even in an LF file. */
            LineStart start = {text->len, (gsize)(line.start - source.text)};
            g_array_append_val(job->macros->line_starts, start);
            g_string_append(kk_slice_append(text, line), "\r\n");
        }
    }
    if (opening)
        kk_psgg_warn(job, "statego-macros",
                     (KkPsggOrigin){source.source, (gsize)(opening - source.text), 0},
                     "no '" STRETCH_END "' follows, so none of this file's macros counts");
    else if (text->len > 0)
        job->macros->in_source =
            read_place(job, kk_slice_of_string(text), source.source, job->macros->line_starts);
}

static gboolean
read_macro_file(const KkPsggJob *job)
{
    KkPsggValue name = kk_psgg_job_get_setting(job, "setting", "macro_ini");
    if (!*name.text || !job->include_folder)
        return TRUE;
    g_autofree char *path = kk_psgg_resolve_path(job->include_folder, kk_slice(name.text));
    if (!kk_psgg_file_exists(job, path)) {
        kk_psgg_warn(job, "statego-macros", kk_psgg_origin(name),
                     "the macro file '%s' does not exist", kk_psgg_show_path(job, path));
        return TRUE;
    }
    KkPsggValue file;
    if (!kk_psgg_read_text(job, path, "UTF-8", kk_psgg_origin(name), &file))
        return FALSE;
    job->macros->in_file = read_place(job, kk_slice(file.text), file.source, NULL);
    return TRUE;
}

gboolean
kk_psgg_load_macros(KkPsggJob *job, KkPsggValue source)
{
    job->macros = g_new0(KkPsggMacros, 1);
    job->macros->line_starts = g_array_new(FALSE, FALSE, sizeof(LineStart));
    read_source(job, source);
    return read_macro_file(job);
}

KkPsggValue
kk_psgg_find_macro(const KkPsggJob *job, KkSlice name)
{
    const KkPsggMacros *macros = job->macros;
    g_autofree char *key = kk_slice_dup(name);
    KkPsggValue found = {0};
    if (macros->in_source)
        found = place_in_file(macros->line_starts, kk_psgg_ini_get(macros->in_source, NULL, key));
    if (!found.source && macros->in_file)
        found = kk_psgg_ini_get(macros->in_file, NULL, key);
    return found.source ? found : kk_psgg_ini_get(job->psgg->settings, "macro", key);
}

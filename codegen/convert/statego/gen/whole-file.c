#include "convert/statego/gen/whole-file.h"

#include "convert/statego/gen/draft.h"
#include "convert/statego/gen/encoding.h"
#include "convert/statego/gen/file-text.h"
#include "convert/statego/gen/files.h"
#include "convert/statego/gen/macros.h"
#include "convert/statego/gen/paths.h"

#include <string.h>

#define PREFIX_WORD "__PREFIX__"

typedef enum {
    OUTPUT,
    ENCODING,
    PREFIX,
    LANGUAGE,
    STATE_TEMPLATE,
    FILE_TEMPLATE,
    N_DIRECTIVES
} Directive;

static const char *const OPENINGS[N_DIRECTIVES] = {
    [OUTPUT] = ":output=",           [ENCODING] = ":enc=",
    [PREFIX] = ":prefix=",           [LANGUAGE] = ":lang=",
    [STATE_TEMPLATE] = ":tempfunc=", [FILE_TEMPLATE] = ":tempsrc=",
};

static void
read_directives(const KkPsggJob *job, KkPsggValue template, KkPsggValue *directives)
{
    KkSlice rest = kk_slice(template.text);
    for (KkSlice line; kk_slice_cut(&rest, '\n', &line) && !kk_slice_starts_with(line, ":end");) {
        for (int i = 0; i < N_DIRECTIVES; i++) {
            if (!kk_slice_starts_with(line, OPENINGS[i]))
                continue;
            KkSlice value = kk_slice_trim((KkSlice){line.start + strlen(OPENINGS[i]), line.end});
            directives[i] = (KkPsggValue){
                kk_arena_strndup(job->arena, value.start, kk_slice_length(value)),
                template.source,
                template.offset + (gsize)(value.start - template.text),
            };
        }
    }
}

/* Leaves @template as it is if there is no name. */
static gboolean
read_template(KkPsggJob *job, KkPsggValue name, const char *prefix, KkPsggValue *template)
{
    if (!*name.text)
        return TRUE;
    KkPsggOrigin origin = kk_psgg_origin(name);
    g_autofree char *path = kk_psgg_resolve_path(job->folder, kk_slice(name.text));
    if (!kk_psgg_check_path(job, path, origin))
        return FALSE;
    if (!kk_psgg_file_exists(job, path))
        return kk_psgg_fail(job, origin, "the template '%s' does not exist",
                            kk_psgg_show_path(job, path));
    if (!kk_psgg_read_text(job, path, "UTF-8", origin, template))
        return FALSE;
    if (!*prefix)
        return TRUE;

    g_auto(KkPsggDraft) draft = kk_psgg_draft_start(job, NULL, origin);
    g_autoptr(GString) text = g_string_new(NULL);
    if (!kk_psgg_replace_all(&draft, text, kk_slice(template->text), kk_slice(PREFIX_WORD),
                             kk_slice(prefix)))
        return FALSE;
    template->text = kk_arena_strdup(job->arena, text->str);
    template->source = kk_psgg_source_new(template->source->path, kk_slice_of_string(text));
    g_ptr_array_add(job->sources, template->source);
    return TRUE;
}

/* A template file may name another. One that was named before ends the chain. */
static gboolean
read_templates(KkPsggJob *job, KkPsggValue *template, KkPsggValue *directives)
{
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    read_directives(job, *template, directives);
    while (*directives[FILE_TEMPLATE].text &&
           g_hash_table_add(named, (gpointer)directives[FILE_TEMPLATE].text)) {
        if (!read_template(job, directives[FILE_TEMPLATE], directives[PREFIX].text, template))
            return FALSE;
        read_directives(job, *template, directives);
    }
    job->prefix = directives[PREFIX].text;
    job->is_vba = g_str_equal(directives[LANGUAGE].text, "vba");
    return read_template(job, directives[STATE_TEMPLATE], job->prefix, &job->state_template);
}

/* The number of the first line with the banner, or -1. */
static int
find_banner(const char *text)
{
    const char *banner = strstr(text, KK_PSGG_BANNER);
    int line = 0;
    for (const char *p = text; banner && p < banner; p++)
        line += *p == '\n';
    return banner ? line : -1;
}

static gboolean
fill_output(KkPsggJob *job, KkPsggValue template, KkPsggOutput *output, const char *encoding,
            KkPsggOrigin origin)
{
    gssize fault = -1;
    KkPsggValue old = kk_psgg_decode_output(job, output, encoding, &fault);
    if (!output->old_bytes)
        kk_psgg_warn(job, "statego-macros", origin,
                     "'%s' does not exist yet, so no macros are read from it", output->path);
    if (!kk_psgg_load_macros(job, old))
        return FALSE;
    g_autoptr(GString) text = kk_psgg_expand_file(
        job, template, 0, kk_psgg_job_get_setting(job, "setting", "gen_src").text);
    if (!text)
        return FALSE;

    /* A hand-written file has banners too, further down, in its regions. */
    int line = find_banner(old.text);
    output->is_whole = TRUE;
    output->has_banner = line >= 0 && line <= MAX(find_banner(text->str), 0);
    if (kk_psgg_is_unicode(encoding))
        g_string_prepend(text, KK_PSGG_BOM);
    kk_psgg_job_encode(job, g_string_truncate(output->bytes, 0), kk_slice_of_string(text), encoding,
                       origin);
    return TRUE;
}

gboolean
kk_psgg_write_whole_file(KkPsggJob *job)
{
    KkPsggValue template = job->psgg->sheets[KK_PSGG_FILE_TEMPLATE];
    KkPsggValue directives[N_DIRECTIVES];
    for (int i = 0; i < N_DIRECTIVES; i++)
        directives[i] = (KkPsggValue){"", template.source, template.offset};
    if (!read_templates(job, &template, directives))
        return FALSE;
    KkPsggOrigin origin = kk_psgg_origin(directives[OUTPUT]);
    if (!*directives[OUTPUT].text)
        return kk_psgg_fail(job, origin, "the file template must name its file with ':output='");

    KkPsggValue name = *directives[ENCODING].text
                           ? directives[ENCODING]
                           : kk_psgg_job_get_setting(job, "setting", "src_enc");
    const char *encoding =
        kk_psgg_job_find_encoding(job, kk_slice(name.text), kk_psgg_origin(name));
    g_autofree char *path =
        kk_psgg_resolve_path(job->output_folder, kk_slice(directives[OUTPUT].text));
    guint n_outputs = job->run->outputs->len;
    KkPsggOutput *output = encoding ? kk_psgg_open_output(job, path, origin) : NULL;
    if (output && job->run->outputs->len == n_outputs)
        return kk_psgg_fail(job, origin, "the output '%s' would be written twice", output->path);
    return output && fill_output(job, template, output, encoding, origin);
}

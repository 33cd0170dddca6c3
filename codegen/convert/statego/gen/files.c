#include "convert/statego/gen/files.h"

#include "base/input.h"
#include "convert/statego/gen/encoding.h"
#include "convert/statego/gen/paths.h"

#include <string.h>

const char *
kk_psgg_show_path(const KkPsggJob *job, const char *path)
{
    g_autofree char *current =
        g_path_is_absolute(job->psgg->source->path) ? NULL : kk_psgg_dup_real_path(".");
    g_autofree char *shown = current ? kk_psgg_dup_relative_path(path, current) : g_strdup(path);
    return kk_arena_strdup(job->arena, shown);
}

static void
add_once(GPtrArray *paths, const char *path)
{
    if (!g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        g_ptr_array_add(paths, g_strdup(path));
}

static KkPsggOutput *
find_output(const KkPsggJob *job, const char *path)
{
    g_autofree char *real = kk_psgg_dup_real_path(path);
    for (guint i = 0; i < job->run->outputs->len; i++) {
        KkPsggOutput *output = job->run->outputs->pdata[i];
        if (g_strcmp0(output->real_path, real) == 0)
            return output;
    }
    return NULL;
}

gboolean
kk_psgg_file_exists(const KkPsggJob *job, const char *path)
{
    add_once(job->run->sought, path);
    return g_file_test(path, G_FILE_TEST_EXISTS) || find_output(job, path);
}

gboolean
kk_psgg_check_path(const KkPsggJob *job, const char *path, KkPsggOrigin origin)
{
    g_autofree char *real = kk_psgg_dup_real_path(path);
    if (!real)
        return kk_psgg_fail(job, origin, "the links of '%s' go round in a circle",
                            kk_psgg_show_path(job, path));
    if (kk_psgg_is_beneath(real, job->root))
        return TRUE;
    g_autofree char *link =
        g_str_equal(real, path) ? g_strdup("") : g_strdup_printf(", which leads to '%s',", real);
    return kk_psgg_fail(job, origin,
                        "'%s'%s is outside the root '%s'; to allow it, name a folder that holds it "
                        "with --root",
                        kk_psgg_show_path(job, path), link, job->root);
}

/* Opening a pipe could wait for ever. */
static GString *
read_plain_file(const KkPsggJob *job, const char *path, KkPsggOrigin origin)
{
    const char *shown = kk_psgg_show_path(job, path);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return kk_input_read_bytes(shown, job->diagnostics);
    kk_psgg_fail(job, origin, "'%s' is not a plain file", shown);
    return NULL;
}

static KkPsggValue
decode(const KkPsggJob *job, const char *shown, const GString *bytes, const char *encoding,
       gssize *first_fault)
{
    KkSlice all = kk_slice_of_string(bytes);
    g_autoptr(GString) decoded =
        kk_psgg_decode(all, kk_psgg_detect_encoding(all, encoding), first_fault);
    KkSlice text = kk_slice_of_string(decoded);
    if (kk_slice_starts_with(text, KK_PSGG_BOM))
        text.start += strlen(KK_PSGG_BOM);
    if (*first_fault >= 0)
        *first_fault -= text.start - decoded->str;
    KkSource *source = kk_psgg_source_new(shown, text);
    g_ptr_array_add(job->sources, source);
    return (KkPsggValue){kk_arena_strndup(job->arena, text.start, kk_slice_length(text)), source,
                         0};
}

KkPsggValue
kk_psgg_decode_output(const KkPsggJob *job, const KkPsggOutput *output, const char *encoding,
                      gssize *first_fault)
{
    return decode(job, output->path, output->bytes, encoding, first_fault);
}

gboolean
kk_psgg_read_text(const KkPsggJob *job, const char *path, const char *encoding, KkPsggOrigin origin,
                  KkPsggValue *text)
{
    if (!kk_psgg_check_path(job, path, origin))
        return FALSE;
    const KkPsggOutput *output = find_output(job, path);
    g_autoptr(GString) bytes = output ? NULL : read_plain_file(job, path, origin);
    if (!output && !bytes)
        return FALSE;

    const char *shown = kk_psgg_show_path(job, path);
    gssize fault = -1;
    add_once(job->run->inputs, shown);
    *text = decode(job, shown, output ? output->bytes : bytes, encoding, &fault);
    if (fault >= 0)
        kk_psgg_warn(job, "encoding", (KkPsggOrigin){text->source, (gsize)fault, 0},
                     "the text here is not valid %s, and is read as U+FFFD, as StateGo reads it",
                     encoding);
    return TRUE;
}

void
kk_psgg_output_free(KkPsggOutput *output)
{
    g_free(output->path);
    g_free(output->real_path);
    g_string_free(output->bytes, TRUE);
    if (output->old_bytes)
        g_string_free(output->old_bytes, TRUE);
    g_free(output);
}

KkPsggOutput *
kk_psgg_open_output(const KkPsggJob *job, const char *path, KkPsggOrigin origin)
{
    if (!kk_psgg_check_path(job, path, origin))
        return NULL;
    KkPsggOutput *output = find_output(job, path);
    if (output)
        return output;
    g_autofree char *real = kk_psgg_dup_real_path(path);
    g_autofree char *own = kk_psgg_dup_real_path(job->path);
    if (g_strcmp0(real, own) == 0) {
        kk_psgg_fail(job, origin, "the output would be the .psgg itself");
        return NULL;
    }
    GString *old = NULL;
    if (kk_psgg_file_exists(job, path) && !(old = read_plain_file(job, path, origin)))
        return NULL;

    output = g_new0(KkPsggOutput, 1);
    output->path = g_strdup(kk_psgg_show_path(job, path));
    output->real_path = g_steal_pointer(&real);
    output->old_bytes = old;
    output->bytes = old ? g_string_new_len(old->str, (gssize)old->len) : g_string_new(NULL);
    g_ptr_array_add(job->run->outputs, output);
    return output;
}

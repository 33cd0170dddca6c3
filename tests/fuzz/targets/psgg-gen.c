/* The input is a StateGo file, its source door.c and its include more.txt, with a form feed between
 * each. What is generated stays in memory. */
#include "fuzz/fuzz.h"

#include "convert/statego/gen/generate.h"

/* Writes what is ahead of the next form feed, and moves @rest past that. */
static char *
write_part(const char *name, const char **rest, const char *end)
{
    const char *start = *rest;
    const char *feed = memchr(start, '\f', (gsize)(end - start));
    *rest = feed ? feed + 1 : end;
    return write_scratch_file(name, start, (gsize)((feed ? feed : end) - start));
}

static void
expect_beneath(const char *path, const char *root)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    EXPECT(g_str_has_prefix(canonical, root) && canonical[strlen(root)] == '/');
}

/* No region can start ahead of the source's second line. */
static void
expect_first_line_kept(const KkPsggOutput *output)
{
    EXPECT(output->old_bytes);
    gsize length = strcspn(output->old_bytes->str, "\r\n");
    EXPECT(strncmp(output->old_bytes->str, output->bytes->str, length) == 0);
}

gboolean
fuzz_try(const char *bytes, gsize length)
{
    const char *rest = bytes;
    g_autofree char *path = write_part("Door.psgg", &rest, bytes + length);
    g_free(write_part("door.c", &rest, bytes + length));
    g_free(write_part("more.txt", &rest, bytes + length));

    g_autofree char *root = g_path_get_dirname(path);
    g_autoptr(KkPsggRun) run = kk_psgg_run_new(root, length % 2 == 1);
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    gboolean generated = kk_psgg_generate(run, path, diagnostics);
    expect_verdict(generated, diagnostics);
    for (guint i = 0; i < run->inputs->len; i++)
        expect_beneath(run->inputs->pdata[i], root);
    for (guint i = 0; generated && i < run->outputs->len; i++) {
        const KkPsggOutput *output = run->outputs->pdata[i];
        expect_beneath(output->real_path, root);
        EXPECT(!g_str_equal(output->real_path, path));
        if (!output->is_whole)
            expect_first_line_kept(output);
    }
    return generated;
}

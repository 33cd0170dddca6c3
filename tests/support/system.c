/* Files and programs, for tests. */
#include "support/harness.h"

#include "test-paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum {
    SIGNAL_STATUS = 128
};

/* Holds strings until the program ends, so that tests need not free them. */
static const char *
keep(char *text)
{
    static GPtrArray *kept;
    if (!kept)
        kept = g_ptr_array_new();
    g_ptr_array_add(kept, text);
    return text;
}

const char *
format_text(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return keep(text);
}

const char *
source_path(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *relative = g_strdup_vprintf(format, args);
    va_end(args);
    return keep(g_canonicalize_filename(relative, TEST_SOURCE_DIR));
}

const char *
build_path(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *relative = g_strdup_vprintf(format, args);
    va_end(args);
    return keep(g_canonicalize_filename(relative, TEST_BUILD_DIR));
}

const char *
read_file(const char *path)
{
    char *text = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &text, NULL, &error))
        harness_abandon(__FILE__, __LINE__, error->message);
    return keep(text);
}

void
write_bytes(const char *path, const char *bytes, gsize length)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    /* Not g_file_set_contents_full(): in place, GLib 2.74's leaves the tail of a longer file. */
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0)
        harness_abandon(__FILE__, __LINE__, format_text("cannot write %s", path));
}

void
write_file(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

static int
compare_names(gconstpointer left, gconstpointer right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

GStrv
list_files(const char *folder, const char *suffix)
{
    GError *error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (!listing)
        harness_abandon(__FILE__, __LINE__, error->message);

    GPtrArray *names = g_ptr_array_new();
    for (const char *name; (name = g_dir_read_name(listing));) {
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(suffix)));
    }
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

void
add_file_cases(const char *folder, const char *suffix, CaseFunc run)
{
    g_auto(GStrv) names = list_files(source_path("%s", folder), suffix);
    g_autofree char *group = g_path_get_basename(folder);
    REQUIRE(names[0]);
    for (char **name = names; *name; name++)
        add_case(format_text("%s/%s", group, *name), run, source_path("%s/%s", folder, *name),
                 NULL);
}

gboolean
need_program(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    if (!path)
        skip_case("%s is not installed", program);
    return path != NULL;
}

Outcome
run_argv(const char *folder, const char *const *argv)
{
    g_auto(GStrv) environment = g_get_environ();
    for (const char *equals; (equals = strchr(*argv, '=')); argv++) {
        g_autofree char *name = g_strndup(*argv, (gsize)(equals - *argv));
        environment = g_environ_setenv(environment, name, equals + 1, TRUE);
    }

    char *out = NULL;
    char *err = NULL;
    int status = 0;
    GError *error = NULL;
    if (!g_spawn_sync(folder, (char **)argv, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &out,
                      &err, &status, &error))
        harness_abandon(__FILE__, __LINE__, error->message);
    return (Outcome){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status),
        .out = keep(out),
        .err = keep(err),
    };
}

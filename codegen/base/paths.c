#include "base/paths.h"

#include "config.h"

/* Programs lie at most this many folders deep in a build folder. */
enum {
    MAX_BUILD_DEPTH = 4
};

static gpointer
find_program_dir(gpointer unused G_GNUC_UNUSED)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program ? g_path_get_dirname(program) : g_strdup(KK_INSTALLED_BINDIR);
}

const char *
kk_program_dir(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, find_program_dir, NULL);
}

/* A build folder has a file that names its source tree. */
char *
kk_dup_build_dir(void)
{
    g_autoptr(GString) folder = g_string_new(kk_program_dir());
    for (int i = 0; i < MAX_BUILD_DEPTH; i++) {
        g_autofree char *pointer = g_build_filename(folder->str, KK_SOURCE_POINTER, NULL);
        if (g_file_test(pointer, G_FILE_TEST_EXISTS))
            return g_canonicalize_filename(folder->str, NULL);
        g_string_append(folder, "/..");
    }
    return NULL;
}

static char *
find_source_tree(void)
{
    g_autofree char *build = kk_dup_build_dir();
    g_autofree char *pointer = build ? g_build_filename(build, KK_SOURCE_POINTER, NULL) : NULL;
    g_autofree char *tree = NULL;
    if (!pointer || !g_file_get_contents(pointer, &tree, NULL, NULL))
        return NULL;
    return g_canonicalize_filename(g_strchomp(tree), build);
}

static gpointer
find_data_dir(gpointer unused G_GNUC_UNUSED)
{
    const char *chosen = g_getenv("KARAKURI_DATA_DIR");
    if (chosen && *chosen)
        return g_canonicalize_filename(chosen, NULL);

    char *installed = g_canonicalize_filename(KK_DATADIR_FROM_BINDIR, kk_program_dir());
    char *tree = g_file_test(installed, G_FILE_TEST_IS_DIR) ? NULL : find_source_tree();
    if (!tree)
        return installed;
    g_free(installed);
    return tree;
}

const char *
kk_data_dir(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, find_data_dir, NULL);
}

void
kk_add_toolchains_to_path(void)
{
    const char *chosen = g_getenv("KARAKURI_TOOLCHAINS");
    const char *path = g_getenv("PATH");
    g_autofree char *folder =
        chosen && *chosen ? g_canonicalize_filename(chosen, NULL)
                          : g_build_filename(g_get_user_data_dir(), "karakuri", "toolchains", NULL);
    g_autofree char *longer = g_strdup_printf("%s:%s/bin", path ? path : "/usr/bin:/bin", folder);
    g_setenv("PATH", longer, TRUE);
}

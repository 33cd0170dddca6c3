/* For realpath(). NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _XOPEN_SOURCE 700

#include "base/links.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LINKS = 40
};

static char *
resolve(const char *path, guint *links_left)
{
    char *real = realpath(path, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    if (real || g_str_equal(folder, path)) {
        char *copy = g_strdup(real ? real : path);
        free(real);
        return copy;
    }
    g_autofree char *real_folder = resolve(folder, links_left);
    if (g_str_has_suffix(path, "/"))
        return g_steal_pointer(&real_folder);
    g_autofree char *name = g_path_get_basename(path);
    if (!g_path_is_absolute(real_folder))
        return g_build_filename(real_folder, name, NULL);

    g_autofree char *joined = g_canonicalize_filename(name, real_folder);
    g_autofree char *target = *links_left > 0 ? g_file_read_link(joined, NULL) : NULL;
    if (!target)
        return g_steal_pointer(&joined);
    (*links_left)--;
    g_autofree char *followed =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(real_folder, target, NULL);
    return resolve(followed, links_left);
}

char *
kk_resolve_links(const char *path)
{
    guint links_left = MAX_LINKS;
    return resolve(path, &links_left);
}

gboolean
kk_path_lies_within(const char *path, const char *folder)
{
    g_autofree char *inner = kk_resolve_links(path);
    g_autofree char *outer = kk_resolve_links(folder);
    if (!g_str_has_prefix(inner, outer))
        return FALSE;
    char next = inner[strlen(outer)];
    return next == '\0' || next == '/' || g_str_equal(outer, "/");
}

#include "convert/statego/gen/paths.h"

#include <string.h>
#include <sys/stat.h>

enum {
    MAX_LINKS = 40
};

static gboolean
is_there(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

/* Of several, the first in byte order, so that the file system's order does not matter. */
static char *
find_in_any_case(const char *folder, const char *name)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autofree char *wanted = g_utf8_validate(name, -1, NULL) ? g_utf8_casefold(name, -1) : NULL;
    char *best = NULL;
    for (const char *entry; dir && wanted && (entry = g_dir_read_name(dir));) {
        g_autofree char *folded =
            g_utf8_validate(entry, -1, NULL) ? g_utf8_casefold(entry, -1) : NULL;
        if (g_strcmp0(folded, wanted) == 0 && (!best || strcmp(entry, best) < 0)) {
            g_free(best);
            best = g_strdup(entry);
        }
    }
    return best;
}

static char *
match_case(const char *path)
{
    GString *found = g_string_new(NULL);
    g_auto(GStrv) names = g_strsplit(path + 1, "/", -1);
    gboolean is_lost = FALSE;
    for (char **name = names; *name; name++) {
        gsize length = g_string_append_c(found, '/')->len;
        g_string_append(found, *name);
        if (is_lost || is_there(found->str))
            continue;
        g_autofree char *other = find_in_any_case(g_string_truncate(found, length)->str, *name);
        g_string_append(found, other ? other : *name);
        is_lost = !other;
    }
    return g_string_free(found, FALSE);
}

char *
kk_psgg_resolve_path(const char *folder, KkSlice typed)
{
    g_autofree char *slashed = g_strdelimit(kk_slice_dup(typed), "\\", '/');
    /* A drive is outside every root. */
    gboolean has_drive = g_ascii_isalpha(slashed[0]) && slashed[1] == ':';
    g_autofree char *path = g_canonicalize_filename(slashed, has_drive ? "/" : folder);
    return is_there(path) ? g_steal_pointer(&path) : match_case(path);
}

/* @real has no link in it, before or after, and is empty for the top folder. */
static gboolean
walk(GString *real, const char *path, guint *n_links)
{
    if (g_path_is_absolute(path))
        g_string_truncate(real, 0);
    KkSlice rest = kk_slice(path);
    for (KkSlice name; kk_slice_cut(&rest, '/', &name);) {
        gsize length = real->len;
        if (kk_slice_is(name, "..") && length > 0)
            g_string_truncate(real, (gsize)(strrchr(real->str, '/') - real->str));
        if (kk_slice_is_empty(name) || kk_slice_is(name, ".") || kk_slice_is(name, ".."))
            continue;
        kk_slice_append(g_string_append_c(real, '/'), name);
        g_autofree char *target = g_file_read_link(real->str, NULL);
        if (target &&
            (++*n_links > MAX_LINKS || !walk(g_string_truncate(real, length), target, n_links)))
            return FALSE;
    }
    return TRUE;
}

char *
kk_psgg_dup_real_path(const char *path)
{
    g_autoptr(GString) real = g_string_new(NULL);
    g_autofree char *current = g_path_is_absolute(path) ? NULL : g_get_current_dir();
    guint n_links = 0;
    if ((current && !walk(real, current, &n_links)) || !walk(real, path, &n_links))
        return NULL;
    return g_strdup(real->len > 0 ? real->str : "/");
}

gboolean
kk_psgg_is_beneath(const char *path, const char *folder)
{
    return g_str_has_prefix(path, folder) && (!folder[1] || path[strlen(folder)] == '/');
}

char *
kk_psgg_dup_relative_path(const char *path, const char *folder)
{
    g_auto(GStrv) to = g_strsplit(path + 1, "/", -1);
    g_auto(GStrv) from = g_strsplit(folder + 1, "/", -1);
    guint shared = 0;
    while (to[shared] && g_strcmp0(to[shared], from[shared]) == 0)
        shared++;
    GString *way = g_string_new(NULL);
    for (guint i = shared; from[i]; i++)
        g_string_append(way, "../");
    for (guint i = shared; to[i]; i++)
        g_string_append(g_string_append(way, to[i]), "/");
    if (way->len == 0)
        g_string_append(way, "./");
    return g_string_free(g_string_truncate(way, way->len - 1), FALSE);
}

char *
kk_psgg_find_work_tree(const char *folder)
{
    /* It is a file in a submodule or a second work tree. */
    g_autofree char *git = g_build_filename(folder, ".git", NULL);
    if (is_there(git))
        return g_strdup(folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    return g_str_equal(parent, folder) ? NULL : kk_psgg_find_work_tree(parent);
}

/* This polls. Unlike inotify, that also sees a save by renaming, a link's new target, a folder that
 * goes and comes back, and a share of a container or of the network. */
#include "cli/watch.h"

#include <stdio.h>
#include <sys/stat.h>

#define POLL_INTERVAL (15 * G_TIME_SPAN_MILLISECOND)

/* All zero if there is no such file. */
typedef struct {
    ino_t inode;
    off_t size;
    struct timespec changed;
} Version;

static Version
read_version(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (Version){0};
    return (Version){status.st_ino, status.st_size, status.st_ctim};
}

/* @versions maps paths to their Version. Returns whether any has changed. */
static gboolean
refresh(GHashTable *versions)
{
    gboolean changed = FALSE;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, versions);
    for (gpointer path, value; g_hash_table_iter_next(&iter, &path, &value);) {
        Version *old = value;
        Version now = read_version(path);
        changed = changed || now.inode != old->inode || now.size != old->size ||
                  now.changed.tv_sec != old->changed.tv_sec ||
                  now.changed.tv_nsec != old->changed.tv_nsec;
        *old = now;
    }
    return changed;
}

/* A known file keeps the version from before the work, so a save during the work is not missed. */
static void
add_path(GHashTable *versions, const char *path)
{
    Version version = read_version(path);
    if (!g_hash_table_contains(versions, path))
        g_hash_table_insert(versions, g_strdup(path), g_memdup2(&version, sizeof version));
}

/* Also waits for the writing to stop, since some editors empty a file and then fill it. */
static void
await_change(GHashTable *versions)
{
    do
        g_usleep(POLL_INTERVAL);
    while (!refresh(versions));
    do
        g_usleep(POLL_INTERVAL);
    while (refresh(versions));
}

static void
report(KkCli *cli)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%T");
    gboolean failed = cli->diagnostics->n_errors > 0;
    kk_cli_print_diagnostics(cli);
    g_print("%s %s\n", time, failed ? "failed; the old files are kept" : "up to date");
    fflush(stdout);
}

void
kk_cli_watch(KkCli *cli, KkWatchedFunc work, gpointer data)
{
    GHashTable *versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (char **path = cli->arguments; *path; path++)
        add_path(versions, *path);
    for (;;) {
        g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
        work(cli, data, paths);
        for (guint i = 0; i < paths->len; i++)
            add_path(versions, paths->pdata[i]);
        report(cli);
        await_change(versions);
    }
}

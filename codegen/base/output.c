#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

enum {
    MAX_LINKS = 40,
    COMPARE_SIZE = 64 * 1024
};

typedef struct {
    char *path;
    char *destination; /* where the links lead */
    char *temporary;   /* NULL once renamed */
} StagedFile;

struct KkWriteBatch {
    KkDurability durability;
    GArray *files;
    sigset_t held_before;
};

static void
clear_staged_file(gpointer data)
{
    StagedFile *file = data;
    if (file->temporary)
        g_unlink(file->temporary);
    g_free(file->temporary);
    g_free(file->destination);
    g_free(file->path);
}

static void
hold_interruptions(sigset_t *held_before)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGHUP);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &held, held_before);
}

KkWriteBatch *
kk_write_batch_new(KkDurability durability)
{
    KkWriteBatch *batch = g_new0(KkWriteBatch, 1);
    batch->durability = durability;
    batch->files = g_array_new(FALSE, FALSE, sizeof(StagedFile));
    g_array_set_clear_func(batch->files, clear_staged_file);
    hold_interruptions(&batch->held_before);
    return batch;
}

void
kk_write_batch_free(KkWriteBatch *batch)
{
    g_array_unref(batch->files);
    pthread_sigmask(SIG_SETMASK, &batch->held_before, NULL);
    g_free(batch);
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links(const char *path)
{
    char *current = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_path_is_absolute(target) ? g_steal_pointer(&target)
                                             : g_build_filename(folder, target, NULL);
    }
    return current;
}

/* With an access list, the mode's group bits are the most that it grants anyone, so the mode alone
 * would give the group those rights. Without one, none must be inherited from the folder. */
static void
copy_access_list(const char *path G_GNUC_UNUSED, int fd G_GNUC_UNUSED)
{
#ifdef __linux__
    const char *key = "system.posix_acl_access";
    gssize size = getxattr(path, key, NULL, 0);
    g_autofree char *list = size > 0 ? g_malloc((gsize)size) : NULL;
    if (list && getxattr(path, key, list, (gsize)size) == size)
        (void)fsetxattr(fd, key, list, (gsize)size, 0);
    else
        (void)fremovexattr(fd, key);
#endif
}

/* Some file systems have no owners or modes, which is no reason to lose the text. Only root can
 * give a file away, but a team's shared file must at least stay in its group. */
static void
copy_permissions(const char *path, const struct stat *old, int fd)
{
    if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
        g_debug("%s changes its group", path);
    copy_access_list(path, fd);
    if (fchmod(fd, old->st_mode & 0777) != 0)
        g_debug("%s changes its mode", path);
}

/* The helpers below return 0 or an errno value. */

static int
write_all(int fd, const char *bytes, gsize length)
{
    while (length > 0) {
        gssize count = write(fd, bytes, length);
        if (count < 0 && errno != EINTR)
            return errno;
        bytes += MAX(count, 0);
        length -= (gsize)MAX(count, 0);
    }
    return 0;
}

/* Renaming would replace what a plain write must refuse. */
static int
check_replaceable(const char *path, const struct stat *status)
{
    if (!S_ISREG(status->st_mode))
        return S_ISDIR(status->st_mode) ? EISDIR : ENOTSUP;
    return access(path, W_OK) == 0 ? 0 : errno;
}

static int
stage(StagedFile *file, const char *bytes, gsize length, KkDurability durability)
{
    struct stat old;
    gboolean exists = stat(file->destination, &old) == 0;
    int fault = exists ? check_replaceable(file->destination, &old) : errno;
    if (fault && fault != ENOENT)
        return fault;

    g_autofree char *folder = g_path_get_dirname(file->destination);
    g_autofree char *temporary = g_build_filename(folder, ".karakuri-XXXXXX", NULL);
    int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (fd < 0)
        return errno;
    file->temporary = g_steal_pointer(&temporary);

    if (exists)
        copy_permissions(file->destination, &old, fd);
    fault = write_all(fd, bytes, length);
    if (!fault && durability == KK_WRITE_DURABLE && fsync(fd) != 0)
        fault = errno;
    if (close(fd) != 0 && !fault)
        fault = errno;
    return fault;
}

static gboolean
report_fault(const char *path, int fault, KkDiagnostics *diagnostics)
{
    if (fault)
        kk_error_in_file(diagnostics, path, _("cannot write the file: %s"), g_strerror(fault));
    return fault == 0;
}

gboolean
kk_write_batch_add(KkWriteBatch *batch, const char *path, const char *bytes, gsize length,
                   KkDiagnostics *diagnostics)
{
    StagedFile file = {.path = g_strdup(path), .destination = follow_links(path)};
    int fault = stage(&file, bytes, length, batch->durability);
    if (fault)
        clear_staged_file(&file);
    else
        g_array_append_val(batch->files, file);
    return report_fault(path, fault, diagnostics);
}

gboolean
kk_write_batch_commit(KkWriteBatch *batch, KkDiagnostics *diagnostics)
{
    for (guint i = 0; i < batch->files->len; i++) {
        StagedFile *file = &g_array_index(batch->files, StagedFile, i);
        if (g_rename(file->temporary, file->destination) != 0)
            return report_fault(file->path, errno, diagnostics);
        g_clear_pointer(&file->temporary, g_free);
    }
    g_array_set_size(batch->files, 0);
    return TRUE;
}

gboolean
kk_write_file(const char *path, const char *bytes, gsize length, KkDiagnostics *diagnostics)
{
    g_autoptr(KkWriteBatch) batch = kk_write_batch_new(KK_WRITE_DURABLE);
    return kk_write_batch_add(batch, path, bytes, length, diagnostics) &&
           kk_write_batch_commit(batch, diagnostics);
}

gboolean
kk_file_holds(const char *path, const char *bytes, gsize length)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || (guint64)status.st_size != length)
        return FALSE;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return FALSE;

    char chunk[COMPARE_SIZE];
    while (length > 0) {
        gssize count = read(fd, chunk, MIN(length, sizeof chunk));
        if (count <= 0 || memcmp(chunk, bytes, (gsize)count) != 0)
            break;
        bytes += count;
        length -= (gsize)count;
    }
    close(fd);
    return length == 0;
}

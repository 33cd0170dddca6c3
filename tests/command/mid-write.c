/* A library for LD_PRELOAD. Halfway through each write to a file under $MID_WRITE_FOLDER, it runs
 * the shell command $MID_WRITE. If that fails, the disk is full. */
#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

static bool
is_watched(int fd)
{
    const char *folder = getenv("MID_WRITE_FOLDER");
    char link[64];
    char path[PATH_MAX] = "";
    (void)snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    return folder && readlink(link, path, sizeof path - 1) > 0 &&
           strncmp(path, folder, strlen(folder)) == 0;
}

/* system() would ignore an interruption meanwhile. */
static bool
run_command(void)
{
    const char *command = getenv("MID_WRITE");
    int status = -1;
    pid_t child = fork();
    if (child == 0) {
        execl("/usr/bin/env", "env", "-u", "LD_PRELOAD", "sh", "-c", command, (char *)NULL);
        _exit(1);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static ssize_t
pass_on(int fd, const char *bytes, size_t length)
{
    return writev(fd, &(struct iovec){(void *)bytes, length}, 1);
}

ssize_t
write(int fd, const void *buf, size_t n)
{
    if (!is_watched(fd))
        return pass_on(fd, buf, n);
    ssize_t half = pass_on(fd, buf, n / 2);
    if (half < 0 || !run_command()) {
        errno = ENOSPC;
        return -1;
    }
    ssize_t rest = pass_on(fd, (const char *)buf + half, n - (size_t)half);
    return rest < 0 ? rest : half + rest;
}

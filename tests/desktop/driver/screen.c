/* The X server, and the little that is needed of a window manager. */
#include "internal.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <cairo.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    /* Keys for media and the like, which no test presses. */
    FIRST_SPARE_KEY = 150,
    LAST_SPARE_KEY = 200,
    UNICODE_KEYSYM = 0x1000000,
};

static GPid server;
static Display *display;

static void
close_screen(void)
{
    XCloseDisplay(display);
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
}

/* A window may go between being listed and being asked about. */
static int
ignore_error(Display *source G_GNUC_UNUSED, XErrorEvent *event G_GNUC_UNUSED)
{
    return 0;
}

void
screen_open(void)
{
    if (display)
        return;
    const char *argv[] = {"Xvfb",         "-displayfd", "1",   "-screen",  "0",
                          "1600x1000x24", "-nolisten",  "tcp", "-noreset", NULL};
    int output = -1;
    REQUIRE(g_spawn_async_with_pipes(NULL, (char **)argv, NULL,
                                     G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                         G_SPAWN_STDERR_TO_DEV_NULL,
                                     end_with_parent, NULL, &server, NULL, &output, NULL, NULL));
    g_autoptr(GString) name = g_string_new(":");
    for (char digit; read(output, &digit, 1) == 1 && digit != '\n';)
        g_string_append_c(name, digit);
    close(output);

    g_setenv("DISPLAY", name->str, TRUE);
    g_setenv("X_SERVER_PID", format_text("%d", server), TRUE);
    display = XOpenDisplay(name->str);
    REQUIRE(display);
    XSetErrorHandler(ignore_error);
    /* A key must not repeat because a busy machine is slow to release it. */
    XAutoRepeatOff(display);
    atexit(close_screen);
}

static const char *
get_title(Window window)
{
    XTextProperty name = {0};
    if (!XGetTextProperty(display, window, &name, XInternAtom(display, "_NET_WM_NAME", False)))
        return "";
    const char *title = format_text("%.*s", (int)name.nitems, name.value);
    XFree(name.value);
    return title;
}

/* The highest whose title matches, not counting menus. */
static Window
find_window(const char *pattern)
{
    Window root = None;
    Window parent = None;
    Window *children = NULL;
    Window found = None;
    unsigned count = 0;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
    while (count-- > 0 && !found) {
        XWindowAttributes window;
        if (XGetWindowAttributes(display, children[count], &window) &&
            window.map_state == IsViewable && !window.override_redirect &&
            g_pattern_match_simple(pattern, get_title(children[count])))
            found = children[count];
    }
    XFree(children);
    return found;
}

void
screen_clear(void)
{
    for (Window window; (window = find_window("*"));)
        XKillClient(display, window);
    XWarpPointer(display, None, DefaultRootWindow(display), 0, 0, 0, 0, 0, 0);
    XSync(display, False);
}

const char *
screen_get_top_title(void)
{
    Window top = find_window("*");
    return top ? get_title(top) : NULL;
}

void
screen_focus_top(void)
{
    Window top = find_window("*");
    if (top)
        XSetInputFocus(display, top, RevertToPointerRoot, CurrentTime);
    XSync(display, False);
}

void
switch_to_window(const char *pattern)
{
    note_step("switch to %s", pattern);
    for (Wait wait = {.what = pattern}; !find_window(pattern);)
        keep_waiting(&wait);
    /* A dialog that is still on its way could end up under the window that is raised. */
    settle();
    XRaiseWindow(display, find_window(pattern));
    screen_focus_top();
    settle();
}

void
close_window(const char *pattern)
{
    note_step("close %s", pattern);
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = find_window(pattern),
                                .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
                                .format = 32,
                                .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
    for (Wait wait = {.what = "the window to close"}; find_window(pattern);)
        keep_waiting(&wait);
}

void
resize_window(int width, int height)
{
    XMoveResizeWindow(display, find_window("*"), 0, 0, (unsigned)width, (unsigned)height);
    XSync(display, False);
    settle();
}

/* xdotool would borrow a key and give it back at once, so that a busy program reads the wrong map.
 */
void
screen_bind_keys(const char *text)
{
    int key = FIRST_SPARE_KEY;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character < 0x80 || g_utf8_strchr(text, at - text, character))
            continue;
        REQUIRE(key <= LAST_SPARE_KEY);
        KeySym symbol = character < 0x100 ? character : UNICODE_KEYSYM | character;
        XChangeKeyboardMapping(display, key++, 2, (KeySym[]){symbol, symbol}, 1);
    }
    XSync(display, False);
}

gboolean
screen_capture(const char *path, gboolean whole)
{
    Window root = DefaultRootWindow(display);
    XWindowAttributes area;
    if (!XGetWindowAttributes(display, whole ? root : find_window("*"), &area))
        return FALSE;
    XImage *image = XGetImage(display, root, area.x, area.y, (unsigned)area.width,
                              (unsigned)area.height, AllPlanes, ZPixmap);
    if (!image)
        return FALSE;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image->data, CAIRO_FORMAT_RGB24,
                                            image->width, image->height, image->bytes_per_line);
    cairo_status_t status = cairo_surface_write_to_png(surface, path);
    cairo_surface_destroy(surface);
    XDestroyImage(image);
    return status == CAIRO_STATUS_SUCCESS;
}

void
save_screenshot(const char *path)
{
    settle();
    REQUIRE(screen_capture(path, FALSE));
}

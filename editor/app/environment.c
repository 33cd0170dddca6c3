#include "app/environment.h"

#include "base/paths.h"
#include "config.h"

#include <gtk/gtk.h>
#include <libintl.h>
#include <locale.h>
#include <signal.h>

enum {
    BUS_TIMEOUT_MS = 5000
};

static gboolean
is_plain_locale(const char *name)
{
    return g_str_equal(name, "C") || g_str_equal(name, "POSIX") || g_str_has_prefix(name, "C.");
}

/* gettext translates nothing in the C locale, which is also what a locale that is not installed
 * falls back to. The user's language needs no more than some other locale, and LANGUAGE. */
static void
set_locale(void)
{
    g_autofree char *wanted = g_strdup(g_get_language_names()[0]);
    gtk_disable_setlocale();
    if (!setlocale(LC_ALL, "") || g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
        (void)setlocale(LC_CTYPE, "C.UTF-8");
    if (is_plain_locale(wanted) || !is_plain_locale(setlocale(LC_MESSAGES, NULL)))
        return;
    const char *languages = g_getenv("LANGUAGE");
    if (!languages || !*languages)
        g_setenv("LANGUAGE", wanted, TRUE);
    if (!setlocale(LC_MESSAGES, "en_US.UTF-8"))
        (void)setlocale(LC_MESSAGES, "C.UTF-8");
}

static void
find_translations(void)
{
    g_autofree char *build = kk_dup_build_dir();
    g_autofree char *folder =
        build ? g_build_filename(build, "editor", "po", NULL)
              : g_canonicalize_filename(KK_LOCALEDIR_FROM_BINDIR, kk_program_dir());
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

/* With no graphics card, OpenGL is emulated, and draws several times slower than cairo. */
static void
choose_renderer(void)
{
    if (g_getenv("GSK_RENDERER") || g_file_test("/dev/dri", G_FILE_TEST_EXISTS))
        return;
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

void
kk_environment_prepare(void)
{
    set_locale();
    find_translations();
    choose_renderer();
    /* A file size limit should fail the save, not end the program. */
    (void)signal(SIGXFSZ, SIG_IGN);
}

static gboolean
offers_accessibility(GDBusConnection *bus)
{
    g_autoptr(GVariant) address =
        g_dbus_connection_call_sync(bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                    "GetAddress", NULL, NULL, 0, BUS_TIMEOUT_MS, NULL, NULL);
    return address != NULL;
}

void
kk_environment_fit_to_bus(GDBusConnection *bus)
{
    if (!bus)
        g_setenv("GSETTINGS_BACKEND", "memory", FALSE);
    if (!g_getenv("GTK_A11Y") && !g_getenv("AT_SPI_BUS_ADDRESS") &&
        !(bus && offers_accessibility(bus)))
        g_setenv("GTK_A11Y", "none", TRUE);
}

/* The part of `karakuri render` that needs cairo, Pango and Graphviz. The command has checked the
 * options, and passes them as: FILE OUT light|dark SCALE GROUP gnu|msbuild. SCALE and GROUP may be
 * empty. */
#include "base/number.h"
#include "base/text.h"
#include "cli/cli.h"
#include "diagram/diagram.h"
#include "diagram/render/dot.h"
#include "model/load.h"

#include <stdio.h>

enum {
    ARG_FILE = 1,
    ARG_OUTPUT,
    ARG_THEME,
    ARG_SCALE,
    ARG_GROUP,
    ARG_DIAGNOSTICS,
    N_ARGS,
};

static const KkElement *
find_group(const KkMachine *machine, const char *name, KkDiagnostics *diagnostics)
{
    g_autofree char *wanted = g_utf8_make_valid(name, -1);
    g_autofree char *normalized = NULL;
    KkSpeller speller = kk_speller_start(kk_name_normalize(wanted, &normalized));
    const KkElement *layout = kk_element_find_child(machine->root, KK_TAG_LAYOUT);
    for (const KkElement *group = layout ? kk_element_find_child(layout, KK_TAG_GROUP) : NULL;
         group; group = kk_element_find_next(group, KK_TAG_GROUP)) {
        const char *candidate = kk_element_get(group, KK_ATTR_NAME);
        g_autofree char *copy = NULL;
        if (candidate && g_str_equal(kk_name_normalize(candidate, &copy), speller.word))
            return group;
        if (candidate)
            kk_speller_offer(&speller, candidate);
    }
    kk_diagnostic_suggest(kk_error_in_file(diagnostics, kk_machine_get_path(machine),
                                           "there is no group named '%s'", wanted),
                          speller.best);
    return NULL;
}

static void
render(char **argv, KkDiagnostics *diagnostics)
{
    g_autoptr(KkMachine) machine = kk_machine_load(argv[ARG_FILE], diagnostics);
    if (!machine)
        return;
    g_autoptr(KkDiagram) diagram = kk_diagram_new(machine);
    if (*argv[ARG_GROUP]) {
        const KkElement *group = find_group(machine, argv[ARG_GROUP], diagnostics);
        if (!group)
            return;
        kk_diagram_rebuild(diagram, group);
    }
    KkTheme theme = g_str_equal(argv[ARG_THEME], "dark") ? KK_THEME_DARK : KK_THEME_LIGHT;
    double scale = 0;
    if (kk_parse_float(argv[ARG_SCALE], &scale) && scale > 0)
        kk_diagram_export_scaled(diagram, argv[ARG_OUTPUT], theme, scale, diagnostics);
    else
        kk_diagram_export(diagram, argv[ARG_OUTPUT], theme, diagnostics);
}

/* All text is UTF-8, whatever the locale, so GLib must not convert it. */
static void
print_error_plainly(const char *text)
{
    (void)fputs(text, stderr);
}

int
main(int argc, char **argv)
{
    g_set_printerr_handler(print_error_plainly);
    if (argc == 2 && g_str_equal(argv[1], "--lay-out-dot"))
        return kk_lay_out_dot();
    if (argc != N_ARGS) {
        g_printerr("This program is a part of 'karakuri render'; run that instead.\n");
        return KK_EXIT_USAGE;
    }
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkCli cli = {.diagnostics = diagnostics,
                 .for_msbuild = g_str_equal(argv[ARG_DIAGNOSTICS], "msbuild")};
    render(argv, diagnostics);
    KkExit status = kk_cli_status(&cli);
    kk_cli_print_diagnostics(&cli);
    return (int)status;
}

/* Drawing takes libraries that would slow every other subcommand's start, so another program does
 * it: editor/diagram/render/main.c. */
#include "base/number.h"
#include "base/paths.h"
#include "cli/cli.h"

#include <errno.h>
#include <unistd.h>

#define MIN_SCALE 0.01
#define MAX_SCALE 16.0

static gboolean
is_picture_name(const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    return g_str_has_suffix(name, ".svg") || g_str_has_suffix(name, ".png") ||
           g_str_has_suffix(name, ".pdf");
}

/* Returns only if that fails. */
static KkExit
hand_over(KkCli *cli, const char *output, gboolean dark, const char *scale, const char *group)
{
    g_autofree char *program = g_build_filename(kk_program_dir(), KK_RENDER_PROGRAM, NULL);
    execl(program, program, cli->arguments[0], output, dark ? "dark" : "light", scale ? scale : "",
          group ? group : "", cli->for_msbuild ? "msbuild" : "gnu", (char *)NULL);
    if (errno == ENOENT)
        kk_error_in_file(cli->diagnostics, "karakuri",
                         "'render' needs %s, which is built and installed with the editor",
                         program);
    else
        kk_error_in_file(cli->diagnostics, program, "cannot run it: %s", g_strerror(errno));
    return KK_EXIT_FAULT;
}

KkExit
kk_cli_render(KkCli *cli)
{
    g_autofree char *output = NULL;
    g_autofree char *group = NULL;
    g_autofree char *scale = NULL;
    gboolean dark = FALSE;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The picture: .svg, .png or .pdf",
         "OUT"},
        {"dark", 0, 0, G_OPTION_ARG_NONE, &dark, "Use the dark colours", NULL},
        {"group", 0, 0, G_OPTION_ARG_FILENAME, &group, "Draw the inside of a group", "NAME"},
        {"scale", 0, 0, G_OPTION_ARG_FILENAME, &scale,
         "Enlarge by this factor; the default is 2 for PNG, and else 1", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, 1))
        return KK_EXIT_USAGE;
    if (!output)
        return kk_cli_usage_error(cli, "'render' needs -o OUT");
    if (!is_picture_name(output))
        return kk_cli_usage_error(cli, "'%s' must end in .svg, .png or .pdf", output);
    double factor = 0;
    if (scale && (!kk_parse_float(scale, &factor) || factor < MIN_SCALE || factor > MAX_SCALE))
        return kk_cli_usage_error(cli, "--scale takes a number from %g to %g", MIN_SCALE,
                                  MAX_SCALE);
    return hand_over(cli, output, dark, scale, group);
}

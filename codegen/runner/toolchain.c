#include "runner/toolchain.h"

#include "base/text.h"

#include <string.h>

static void
add_words(GPtrArray *arguments, char **words)
{
    for (; *words; words++)
        g_ptr_array_add(arguments, g_strdup(*words));
}

/* $CC is what the environment's CC says, or else the first of [tools] CC that is installed. */
static gboolean
add_tool(const KkSetting *tool, GPtrArray *arguments, KkDiagnostics *diagnostics)
{
    const char *chosen = g_getenv(tool->key);
    g_auto(GStrv) words = NULL;
    if (!kk_is_blank(chosen) && g_shell_parse_argv(chosen, NULL, &words, NULL)) {
        /* The command runs in another folder. */
        if (strchr(words[0], '/')) {
            g_autofree char *relative = words[0];
            words[0] = g_canonicalize_filename(relative, NULL);
        }
        add_words(arguments, words);
        return TRUE;
    }
    words = kk_setting_dup_words(tool);
    for (char **candidate = words; *candidate; candidate++) {
        g_autofree char *found = g_find_program_in_path(*candidate);
        if (found) {
            g_ptr_array_add(arguments, g_strdup(*candidate));
            return TRUE;
        }
    }
    kk_setting_error(tool, diagnostics,
                     _("none of these programs is installed; install one, or name yours in the "
                       "environment variable %s"),
                     tool->key);
    return FALSE;
}

static GPtrArray *
parse_command(const KkPack *pack, const KkSetting *setting, const char *line,
              KkDiagnostics *diagnostics)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, &error)) {
        kk_setting_error(setting, diagnostics, "%s", error->message);
        return NULL;
    }
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    for (char **word = words; *word; word++) {
        const KkSetting *tool =
            **word == '$' ? kk_manifest_find(pack->manifest, "tools", "", *word + 1) : NULL;
        if (!tool)
            g_ptr_array_add(arguments, g_strdup(*word));
        else if (!add_tool(tool, arguments, diagnostics))
            return NULL;
    }
    g_ptr_array_add(arguments, NULL);
    return g_steal_pointer(&arguments);
}

static gboolean
run_command(const KkPack *pack, char **arguments, const char *folder, GString *output,
            KkDiagnostics *diagnostics)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *printed = NULL;
    int status = 0;
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH;
    gboolean started =
        g_spawn_sync(folder, arguments, NULL, flags, NULL, NULL, &printed, NULL, &status, &error);
    if (started && output)
        g_string_append(output, printed);
    else if (started)
        g_printerr("%s", printed);
    if (started && g_spawn_check_wait_status(status, &error))
        return TRUE;

    g_autofree char *command = g_strjoinv(" ", arguments);
    kk_error_in_file(diagnostics, "karakuri", _("running the '%s' code failed at `%s`: %s"),
                     pack->name, command, error->message);
    return FALSE;
}

gboolean
kk_toolchain_run(const KkPack *pack, const char *key, const char *folder, GString *output,
                 KkDiagnostics *diagnostics)
{
    const KkSetting *setting = kk_manifest_find(pack->manifest, "run", "", key);
    g_auto(GStrv) lines = g_strsplit(setting ? setting->value : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GPtrArray) arguments = parse_command(pack, setting, *line, diagnostics);
        if (!arguments ||
            !run_command(pack, (char **)arguments->pdata, folder, output, diagnostics))
            return FALSE;
    }
    return TRUE;
}

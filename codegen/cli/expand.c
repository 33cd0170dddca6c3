#include "base/hash.h"
#include "base/text.h"
#include "cli/cli.h"
#include "template/escaper.h"
#include "template/render.h"

/* Both tables are keyed by interned names. */
typedef struct {
    GHashTable *texts;
    GHashTable *lists; /* of GPtrArray */
} Settings;

static KkValue
get_item(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_text(((const char *const *)self.data)[index]);
}

static const KkValueType LIST_TYPE = {.item = get_item};

static KkValue
offer_setting(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const Settings *settings = self.data;
    const GPtrArray *list = g_hash_table_lookup(settings->lists, name->text);
    return list ? kk_list(&LIST_TYPE, list->pdata, list->len)
                : kk_text(g_hash_table_lookup(settings->texts, name->text));
}

static const KkValueType SETTINGS_TYPE = {.offer = offer_setting};

static gboolean
read_assignments(KkCli *cli, char **assignments, Settings *settings, gboolean to_lists)
{
    for (; assignments && *assignments; assignments++) {
        char *equals = strchr(*assignments, '=');
        if (!equals || equals == *assignments || !g_utf8_validate(*assignments, -1, NULL)) {
            kk_cli_usage_error(cli, "expected NAME=VALUE, in UTF-8, but found '%s'", *assignments);
            return FALSE;
        }
        *equals = '\0';
        g_autofree char *normalized = NULL;
        gpointer name = (gpointer)kk_intern(kk_name_normalize(*assignments, &normalized));
        if (to_lists && !g_hash_table_contains(settings->lists, name))
            g_hash_table_insert(settings->lists, name, g_ptr_array_new());
        if (to_lists)
            g_ptr_array_add(g_hash_table_lookup(settings->lists, name), equals + 1);
        else
            g_hash_table_insert(settings->texts, name, equals + 1);
    }
    return TRUE;
}

static void
expand(const char *path, const Settings *settings, KkDiagnostics *diagnostics)
{
    g_autoptr(KkEscaper) quote = kk_escaper_new_quote();
    g_autoptr(KkEscaper) comment = kk_escaper_new_comment();
    g_autoptr(KkTemplates) templates = kk_templates_new(NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    kk_templates_add_filter(templates, "quote", &quote->filter);
    kk_templates_add_filter(templates, "comment", &comment->filter);
    kk_templates_add_folder(templates, folder);
    kk_templates_override(templates, path, path);

    const KkTemplate *template = kk_templates_load(templates, path, diagnostics);
    g_autoptr(KkRenderer) renderer =
        kk_renderer_new(kk_object(&SETTINGS_TYPE, settings), NULL, diagnostics);
    g_autoptr(GString) text = template ? kk_render(renderer, template, NULL) : NULL;
    if (text)
        g_print("%s", text->str);
}

KkExit
kk_cli_expand(KkCli *cli)
{
    g_auto(GStrv) sets = NULL;
    g_auto(GStrv) items = NULL;
    const GOptionEntry entries[] = {
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &sets, "Give a name its value; may be repeated",
         "NAME=VALUE"},
        {"item", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &items,
         "Add a value to the list of that name; may be repeated", "NAME=VALUE"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GHashTable) texts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) lists =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    Settings settings = {.texts = texts, .lists = lists};
    if (!kk_cli_parse(cli, entries, 1, 1) || !read_assignments(cli, sets, &settings, FALSE) ||
        !read_assignments(cli, items, &settings, TRUE))
        return KK_EXIT_USAGE;
    expand(cli->arguments[0], &settings, cli->diagnostics);
    return kk_cli_status(cli);
}

/* Parses each file with the tree-sitter grammar that LANGUAGE names, and reports its first error.
 * It stands in for compilers that cannot be had, and checks neither names nor types. */
#include <glib.h>
#include <tree_sitter/api.h>

const TSLanguage *LANGUAGE(void);

static TSNode
find_first_error(TSNode node)
{
    for (uint32_t i = 0; i < ts_node_child_count(node); i++) {
        if (ts_node_has_error(ts_node_child(node, i)))
            return find_first_error(ts_node_child(node, i));
    }
    return node;
}

static gboolean
check_file(TSParser *parser, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &text, &length, &error)) {
        g_printerr("%s\n", error->message);
        return FALSE;
    }
    TSTree *tree = ts_parser_parse_string(parser, NULL, text, (uint32_t)length);
    gboolean sound = !ts_node_has_error(ts_tree_root_node(tree));
    if (!sound) {
        TSPoint point = ts_node_start_point(find_first_error(ts_tree_root_node(tree)));
        g_printerr("%s:%u:%u: error: bad syntax\n", path, point.row + 1, point.column + 1);
    }
    ts_tree_delete(tree);
    return sound;
}

int
main(int argc, char **argv)
{
    TSParser *parser = ts_parser_new();
    gboolean sound = ts_parser_set_language(parser, LANGUAGE()) && argc > 1;
    for (int i = 1; i < argc; i++)
        sound = check_file(parser, argv[i]) && sound;
    ts_parser_delete(parser);
    return sound ? 0 : 1;
}

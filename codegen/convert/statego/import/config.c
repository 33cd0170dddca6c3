/* The command links no JSON library, and these lists have one shape: {"Key":…,"Value":…}, where a
 * value is a text, a point, or one more such list. */
#include "convert/statego/import/config.h"

#include <math.h>
#include <string.h>

struct KkPsggLayout {
    GHashTable *boxes; /* by the path, a LF and the name */
    GHashTable *groups;
    GHashTable *comments;
};

typedef struct {
    const char *at;
    int depth;     /* of lists */
    char *keys[2]; /* the latest in the outer list, and in the inner */
    char *member;  /* whose value comes next */
    KkPagePoint point;
} Scanner;

static void
append_escape(GString *text, const char **at)
{
    static const char LETTERS[] = "nrtbf";
    gunichar2 units[2];
    glong count = 0;
    while (count < 2 && g_str_has_prefix(*at, "\\u")) {
        char digits[5] = "";
        g_strlcpy(digits, *at + 2, sizeof digits);
        char *end = NULL;
        units[count++] = (gunichar2)g_ascii_strtoull(digits, &end, 16);
        *at += 2 + (end - digits);
        if (g_unichar_type(units[0]) != G_UNICODE_SURROGATE)
            break;
    }
    if (count > 0) {
        g_autofree char *character = g_utf16_to_utf8(units, count, NULL, NULL, NULL);
        g_string_append(text, character ? character : "\ufffd");
        return;
    }
    const char *letter = strchr(LETTERS, (*at)[1]);
    if (!letter || *letter != 'r')
        g_string_append_c(text, letter ? "\n\r\t\b\f"[letter - LETTERS] : (*at)[1]);
    *at += 2;
}

static char *
scan_string(Scanner *scanner)
{
    GString *text = g_string_new(NULL);
    const char *at = scanner->at + 1;
    while (*at && *at != '"') {
        if (at[0] == '\\' && at[1])
            append_escape(text, &at);
        else
            g_string_append_c(text, *at++);
    }
    scanner->at = *at ? at + 1 : at;
    return g_string_free(text, FALSE);
}

static gboolean
is_at(const Scanner *scanner, const char *member)
{
    return g_strcmp0(scanner->member, member) == 0;
}

static void
store(const Scanner *scanner, GHashTable *table, gpointer value)
{
    g_hash_table_insert(table,
                        scanner->depth > 1
                            ? g_strjoin("\n", scanner->keys[0], scanner->keys[1], NULL)
                            : g_strdup(scanner->keys[0]),
                        value);
}

static void
take_string(Scanner *scanner, GHashTable *texts)
{
    char *text = scan_string(scanner);
    char **slot = NULL;
    if (scanner->at[strspn(scanner->at, " \t\r\n")] == ':')
        slot = &scanner->member;
    else if (is_at(scanner, "Key"))
        slot = &scanner->keys[scanner->depth > 1];
    if (slot) {
        g_free(*slot);
        *slot = text;
    } else if (texts && is_at(scanner, "Value")) {
        store(scanner, texts, text);
    } else {
        g_free(text);
    }
}

static void
take_number(Scanner *scanner)
{
    char *end = NULL;
    double number = g_ascii_strtod(scanner->at, &end);
    scanner->at = MAX(end, scanner->at + 1);
    if (is_at(scanner, "x"))
        scanner->point.x = number;
    else if (is_at(scanner, "y"))
        scanner->point.y = number;
}

/* Either table may be NULL. */
static void
scan(const char *json, GHashTable *points, GHashTable *texts)
{
    Scanner scanner = {.at = json, .keys = {g_strdup(""), g_strdup("")}, .point = {NAN, NAN}};
    while (*scanner.at) {
        char c = *scanner.at;
        if (c == '"') {
            take_string(&scanner, texts);
        } else if (c == '-' || g_ascii_isdigit(c)) {
            take_number(&scanner);
        } else {
            if (c == '}' && points && isfinite(scanner.point.x) && isfinite(scanner.point.y))
                store(&scanner, points, g_memdup2(&scanner.point, sizeof scanner.point));
            if (c == '}')
                scanner.point = (KkPagePoint){NAN, NAN};
            scanner.depth += (c == '[') - (c == ']');
            scanner.at++;
        }
    }
    g_free(scanner.keys[0]);
    g_free(scanner.keys[1]);
    g_free(scanner.member);
}

static GHashTable *
read_list(const KkPsgg *psgg, const char *key, gboolean has_points)
{
    GHashTable *table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    scan(kk_psgg_ini_get(psgg->config, NULL, key).text, has_points ? table : NULL,
         has_points ? NULL : table);
    return table;
}

KkPsggLayout *
kk_psgg_layout_new(const KkPsgg *psgg)
{
    KkPsggLayout *layout = g_new0(KkPsggLayout, 1);
    layout->boxes = read_list(psgg, "fillter_state_location_list", TRUE);
    layout->groups = read_list(psgg, "nodegroup_pos_list", TRUE);
    layout->comments = read_list(psgg, "nodegroup_comment_list", FALSE);
    return layout;
}

void
kk_psgg_layout_free(KkPsggLayout *layout)
{
    g_hash_table_unref(layout->boxes);
    g_hash_table_unref(layout->groups);
    g_hash_table_unref(layout->comments);
    g_free(layout);
}

const KkPagePoint *
kk_psgg_layout_find_box(const KkPsggLayout *layout, const char *path, const char *name)
{
    g_autofree char *key = g_strjoin("\n", path, name, NULL);
    return g_hash_table_lookup(layout->boxes, key);
}

const KkPagePoint *
kk_psgg_layout_find_group(const KkPsggLayout *layout, const char *path)
{
    const KkPagePoint *point = g_hash_table_lookup(layout->groups, path);
    if (point)
        return point;
    g_autofree char *whole = g_strndup(path, strlen(path) - 1);
    const char *name = strrchr(whole, '/') + 1;
    g_autofree char *parent = g_strndup(whole, name - whole);
    g_autofree char *box = g_strconcat("____altnative_state____", name, NULL);
    return kk_psgg_layout_find_box(layout, parent, box);
}

const char *
kk_psgg_layout_find_comment(const KkPsggLayout *layout, const char *path)
{
    return g_hash_table_lookup(layout->comments, path);
}

#include "import/fixture.h"

#include <string.h>

#define PART(guid) "\n------#======*<Guid(" guid ")>*======#------\n\n"
#define PICK(random, list) (list)[g_rand_int_range(random, 0, G_N_ELEMENTS(list))]

const char SHOP_BOXES[] =
    "[S_START]\nstate-typ=start\nnextstate=S_TITLE\n!pos=30,100\n"
    "[S_TITLE]\nstate-cmt=Shows the logo, and waits for any key.\nthumbnail=#pixel\n"
    "init=show(LOGO);¶play(THEME);\nwait=!any_key()\npost_wait=hide(LOGO);\n"
    "branch=brifc(S_MENU);¶br_Quit(S_END);\nbrcond=pressed(START)\nbranch-cmt=play¶leave\n"
    "nextstate=S_DEMO\n!pos=180,100\n"
    "[S_DEMO]\nupdate=replay_step();\nwait=replaying()\nnextstate=S_TITLE\n!pos=190,230\n"
    "[S_END]\nstate-typ=end\nupdate=fade_out();\n!pos=560,110\n"
    "[C_KEYS]\nstate-cmt=Start plays.¶Escape leaves the game.\n!pos=370,250\n"
    "[S_MENU]\nstate-cmt=メニューを表示して、選択を待ちます。\ninit=open_menu();\nwait=!chosen()\n"
    "branch=brifc(S_BUY);¶brelseifc(S_COUNT);¶brelse(S_END);\nbrcond=choice == 0¶choice == 1¶?\n"
    "!pos=40,60\n!dir=/menu/¶(370,100)¶The main menu.\n"
    "[S_COUNT]\nstate-typ=loop\nloop_init=i = 0;\nloop_cond=i < n_items\nloop_next=i++;\n"
    "gosubstate=S_LIST\nnextstate=S_MENU\n!pos=230,60\n!dir=/menu/¶(370,100)¶The main menu.\n"
    "[S_LIST]\nstate-typ=substart\ninit=list(i);\nnextstate=S_LISTED\n!pos=400,60\n"
    "!dir=/menu/¶(370,100)¶The main menu.\n"
    "[S_LISTED]\nstate-typ=subreturn\n!pos=550,60\n!dir=/menu/¶(370,100)¶The main menu.\n"
    "[S_BUY]\nstate-typ=gosub\ngosubstate=S_PAY\nnextstate=S_MENU\n!pos=40,60\n"
    "!dir=/menu/shop/¶(230,190)¶Buying.\\nOne item at a time.\n"
    "[S_PAY]\ninit=pay();\nnextstate=S_PAID\n!pos=200,60\n!dir=/menu/shop/\n"
    "[S_PAID]\nstate-typ=subreturn\n!pos=360,60\n!dir=/menu/shop/\n";

typedef struct {
    GPtrArray *items;
    GString *state_ids, *states, *cells;
} Table;

static void
add_cell(Table *table, const char *line)
{
    g_auto(GStrv) parts = g_strsplit(line, "=", 2);
    guint index = 0;
    if (!g_ptr_array_find_with_equal_func(table->items, parts[0], g_str_equal, &index)) {
        index = table->items->len;
        g_ptr_array_add(table->items, g_strdup(parts[0]));
    }
    g_autoptr(GString) text = g_string_new(parts[1]);
    gboolean is_long = g_string_replace(text, "¶", "\n", 0) > 0;
    g_string_append_printf(table->cells, is_long ? "n%u=@@@\n%s\n@@@\n" : "n%u=%s\n", index,
                           text->str);
}

static void
append_table(GString *out, const char *boxes)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) state_ids = g_string_new(",,");
    g_autoptr(GString) states = g_string_new(NULL);
    g_autoptr(GString) cells = g_string_new(NULL);
    Table table = {items, state_ids, states, cells};
    g_ptr_array_add(items, g_strdup("thumbnail"));
    g_ptr_array_add(items, g_strdup("state"));
    g_auto(GStrv) lines = g_strsplit(boxes, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        if (lines[i][0] == '[') {
            g_string_append_printf(state_ids, ",s%d", i);
            g_string_append_printf(states, "s%d=%.*s\n", i, (int)strlen(lines[i]) - 2,
                                   lines[i] + 1);
            g_string_append_printf(cells, "\n[s%d]\n", i);
        } else if (lines[i][0]) {
            add_cell(&table, lines[i]);
        }
    }
    g_string_append(out, "sheet=state-chart\nnameid_list=");
    for (guint i = 0; i < items->len; i++)
        g_string_append_printf(out, ",n%u", i);
    g_string_append_printf(out, "\nstateid_list=%s\n[id_name_dic]\n", state_ids->str);
    for (guint i = 0; i < items->len; i++)
        g_string_append_printf(out, "n%u=%s\n", i, (char *)items->pdata[i]);
    g_string_append_printf(out, "[id_state_dic]\n%s%s", states->str, cells->str);
}

static void
append_sheet(GString *out, const char *name, const char *text, const char *usual)
{
    g_string_append_printf(
        out,
        PART("70C5A739-223A-457D-8AEE-1A0E2050D5AE") "sheet=%s\n\n"
                                                     "###VARIOUS-CONTENTS-BEGIN###\n%s\n###VARIOUS-"
                                                     "CONTENTS-END###\n",
        name, text ? text : usual);
}

static void
append_picture(GString *out, const char *hash, const char *base64)
{
    g_string_append_printf(out, "hash=%s\n\n###BITMAP-DATA-BEGIN###\n%s\n###BITMAP-DATA-END###\n",
                           hash, base64);
}

void
write_psgg(const char *path, Project project)
{
    g_autoptr(GString) out = g_string_new("\ufeffversion=1.1\nfile=Game.xlsx\n");
    g_string_append(out, PART("D13821FE-FA27-4B04-834C-CEC1E5670F48"));
    append_table(out, project.boxes);
    append_sheet(out, "config", project.config, "");
    append_sheet(out, "template-source", project.file_template, "");
    append_sheet(out, "template-statefunc", project.template, "if ([[wait]]) return;");
    append_sheet(out, "setting.ini", project.settings, "[setupinfo]\nlang=c");
    g_string_append(out, PART("4DC98CBA-6257-4E26-A454-A53F85BC234C"));
    append_picture(out, "#pixel", PIXEL_PNG);
    append_picture(out, "#jpeg", "/9j/4AAQSkZJRg==");
    g_string_replace(out, "\n", "\r\n", 0);
    write_file(path, out->str);
}

typedef struct {
    GRand *random;
    GString *out;
    GPtrArray *words;
    GPtrArray *names;
} Maker;

static gboolean
one_in(const Maker *maker, int count)
{
    return g_rand_int_range(maker->random, 0, count) == 0;
}

static const char *
new_word(const Maker *maker)
{
    const char *word = format_text("w%uz", maker->words->len);
    g_ptr_array_add(maker->words, (gpointer)word);
    return word;
}

static const char *
pick_target(const Maker *maker)
{
    if (one_in(maker, 8))
        return one_in(maker, 2) ? "?" : new_word(maker);
    return maker->names->pdata[g_rand_int_range(maker->random, 0, (int)maker->names->len)];
}

static void
add_text(const Maker *maker, const char *item)
{
    static const char *const TAILS[] = {
        "", "(a < b && \"c\");", " [[other]]",
        " 画面が暗くなるまで待ってから、次の場面へ進みます。",
        " = a_long_name_for_a_function(with, several, arguments, that, go, on, and, on);"};
    g_string_append_printf(maker->out, "%s=", item);
    for (int left = g_rand_int_range(maker->random, 0, 4); left >= 0; left--)
        g_string_append_printf(maker->out, "%s%s%s", new_word(maker), PICK(maker->random, TAILS),
                               left > 0 ? "¶" : "\n");
}

static void
add_arms(const Maker *maker)
{
    static const char *const FUNCTIONS[] = {"brif", "brifc", "brelseifc", "brelse"};
    g_string_append(maker->out, "branch=");
    for (int left = g_rand_int_range(maker->random, 0, 4); left >= 0; left--)
        g_string_append_printf(maker->out, "%s(%s%s);%s",
                               one_in(maker, 4) ? format_text("br_%s", new_word(maker))
                                                : PICK(maker->random, FUNCTIONS),
                               one_in(maker, 6) ? format_text("%s, ", new_word(maker)) : "",
                               pick_target(maker), left > 0 ? "¶" : "\n");
}

static void
add_drawing(const Maker *maker)
{
    static const char *const PATHS[] = {"/", "/", "/a/", "/a/b/", "/b/", "/c/d/e/"};
    int reach = one_in(maker, 2) ? 100 : 900;
    if (!one_in(maker, 12))
        g_string_append_printf(maker->out, "!pos=%d,%d\n",
                               g_rand_int_range(maker->random, -50, reach),
                               g_rand_int_range(maker->random, -50, reach));
    if (!one_in(maker, 3))
        g_string_append_printf(maker->out, "!dir=%s¶(%d,60)¶%s\n", PICK(maker->random, PATHS),
                               g_rand_int_range(maker->random, 0, reach),
                               one_in(maker, 3) ? new_word(maker) : "");
    if (one_in(maker, 4))
        g_string_append(maker->out, "thumbnail=#pixel\n");
}

static void
add_box(const Maker *maker, const char *name)
{
    static const char *const TYPES[] = {"start", "end",  "gosub", "substart", "subreturn",
                                        "loop",  "pass", "base",  "stop"};
    static const char *const LINKS[] = {"nextstate", "gosubstate", "basestate"};
    static const char *const TEXTS[] = {
        "state-cmt",  "init",      "update",    "wait",      "post_wait", "postwait", "brcond",
        "branch-cmt", "loop_init", "loop_cond", "loop_next", "embed",     "members",  "init-cmt",
        "exit",       "name",      "my item",   "my_item",   "効果音",    "!other"};
    g_string_append_printf(maker->out, "[%s]\n", name);
    if (one_in(maker, 2))
        g_string_append_printf(maker->out, "state-typ=%s\n",
                               one_in(maker, 10) ? new_word(maker) : PICK(maker->random, TYPES));
    for (gsize i = 0; i < G_N_ELEMENTS(LINKS); i++) {
        if (one_in(maker, 2))
            g_string_append_printf(maker->out, "%s=%s\n", LINKS[i], pick_target(maker));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        if (one_in(maker, 3))
            add_text(maker, TEXTS[i]);
    }
    if (one_in(maker, 2))
        add_arms(maker);
    add_drawing(maker);
}

const char *
make_random_boxes(guint32 seed, GPtrArray *words)
{
    static const char *const PREFIXES[] = {"S_", "S_", "S_", "S_", "S_", "E_", "C_", "X_", "Idle"};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    Maker maker = {random, out, words, names};
    g_ptr_array_add(names, (gpointer) "S_0");
    for (int left = g_rand_int_range(random, 0, 25); left > 0; left--)
        g_ptr_array_add(names, (gpointer)format_text("%s%d", PICK(random, PREFIXES),
                                                     g_rand_int_range(random, 0, 40)));
    for (guint i = 0; i < names->len; i++)
        add_box(&maker, names->pdata[i]);
    return format_text("%s", out->str);
}

guint32
count_seeds(guint32 usual)
{
    const char *count = g_getenv("RANDOM_COUNT");
    return count ? (guint32)g_ascii_strtoull(count, NULL, 10) : usual;
}

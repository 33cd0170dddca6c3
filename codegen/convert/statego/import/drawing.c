/* StateGo draws each group on a page of its own, which has its own origin. */
#include "base/number.h"
#include "base/text.h"
#include "convert/statego/import/passes.h"
#include "convert/statego/import/spread.h"

#include <math.h>
#include <string.h>

#define PNG_IN_BASE64 "iVBORw0KGgo"
/* Far beyond any drawing. */
#define MAX_COORDINATE 1e6

enum {
    MARGIN = 40,
    PAGE_GAP = 200,
    MAX_GROUP_DEPTH = 64,
};

typedef struct Page Page;
struct Page {
    char *path;       /* such as "/" or "/menu/shop/" */
    Page *parent;     /* NULL for the top */
    KkElement *group; /* likewise */
    KkPagePoint at;   /* of its box on the parent's page; NAN if that is not known */
    GPtrArray *comments;
    GArray *items; /* of KkPageItem */
    guint n_exits; /* at most so many arrows leave it */
};

typedef struct {
    KkImport *import;
    KkPsggLayout *config;
    GPtrArray *pages; /* each after its parent */
    GHashTable *page_by_path;
    GHashTable *page_by_state; /* by its name */
    GHashTable *group_names;
} Drawing;

static const KkPagePoint NOWHERE = {NAN, NAN};

/* Reads "x,y" or "(x,y)". */
static KkPagePoint
read_point(const char *text)
{
    g_autofree char *inside = kk_slice_dup(kk_slice_strip(kk_slice(text ? text : ""), "() \t"));
    g_auto(GStrv) numbers = g_strsplit(inside, ",", 2);
    KkPagePoint point;
    return g_strv_length(numbers) == 2 && kk_parse_float(g_strstrip(numbers[0]), &point.x) &&
                   kk_parse_float(g_strstrip(numbers[1]), &point.y)
               ? point
               : NOWHERE;
}

static KkPagePoint
choose_point(KkPagePoint point, const KkPagePoint *fallback)
{
    return isnan(point.x) && fallback ? *fallback : point;
}

/* Unlike the rest, where a box is drawn is never inherited. */
static KkBoxCell
get_own(const KkImport *import, const KkBox *box, const char *item)
{
    KkBoxCell cell = kk_box_get(import, box, item);
    cell.text = cell.is_own ? cell.text : NULL;
    return cell;
}

/* The path, the position and the comment, of which the later may be missing. */
static GStrv
split_dir(const KkImport *import, const KkBox *box)
{
    const char *dir = get_own(import, box, "!dir").text;
    return g_strsplit(dir ? dir : "/", "\n", 3);
}

static gboolean
is_group_path(const char *path)
{
    guint depth = 0;
    for (const char *at = path; *at; at++)
        depth += *at == '/';
    return path[0] == '/' && depth <= MAX_GROUP_DEPTH;
}

void
kk_import_take_drawing(KkImport *import, KkBox *box)
{
    g_auto(GStrv) dir = split_dir(import, box);
    if (is_group_path(dir[0]) && (kk_is_blank(dir[1]) || !isnan(read_point(dir[1]).x)))
        kk_box_take(import, box, "!dir");
    if (!isnan(read_point(get_own(import, box, "!pos").text).x))
        kk_box_take(import, box, "!pos");
    kk_box_take(import, box, "thumbnail");
}

static void
free_page(gpointer data)
{
    Page *page = data;
    g_free(page->path);
    g_ptr_array_unref(page->comments);
    g_array_unref(page->items);
    g_free(page);
}

/* Takes @path. */
static Page *
add_page(Drawing *drawing, char *path, Page *parent)
{
    Page *page = g_new0(Page, 1);
    *page = (Page){.path = path,
                   .parent = parent,
                   .at = NOWHERE,
                   .comments = g_ptr_array_new_with_free_func(g_free),
                   .items = g_array_new(FALSE, FALSE, sizeof(KkPageItem))};
    g_ptr_array_add(drawing->pages, page);
    g_hash_table_insert(drawing->page_by_path, path, page);
    return page;
}

static void
put_in_page(const Drawing *drawing, KkElement *holder, const Page *page)
{
    if (page->group)
        kk_element_set(drawing->import->machine, holder, KK_ATTR_GROUP,
                       kk_element_get(page->group, KK_ATTR_NAME));
}

/* Our groups share one name space, so the second of a name goes by its path. */
static void
add_group(Drawing *drawing, Page *page, const char *name)
{
    KkImport *import = drawing->import;
    page->group = kk_import_add(import, kk_import_need_layout(import), KK_TAG_GROUP, NULL);
    gboolean is_free = g_hash_table_add(drawing->group_names, g_strdup(name));
    kk_element_set(import->machine, page->group, KK_ATTR_NAME, is_free ? name : page->path);
    put_in_page(drawing, page->group, page->parent);
}

static Page *
need_page(Drawing *drawing, const char *path)
{
    Page *page = drawing->pages->pdata[0];
    g_auto(GStrv) names = g_strsplit(path, "/", -1);
    for (char **name = names; *name; name++) {
        if (kk_is_blank(*name))
            continue;
        g_autofree char *inner_path = g_strconcat(page->path, *name, "/", NULL);
        Page *inner = g_hash_table_lookup(drawing->page_by_path, inner_path);
        if (!inner) {
            inner = add_page(drawing, g_steal_pointer(&inner_path), page);
            add_group(drawing, inner, *name);
        }
        page = inner;
    }
    return page;
}

/* Each box repeats its group's comment, and one may have an older version of it. */
static void
add_comment(Page *page, const char *written)
{
    if (kk_is_blank(written))
        return;
    g_autoptr(GString) comment = g_string_new(written);
    g_string_replace(comment, "\\n", "\n", 0);
    g_strstrip(comment->str);
    if (!g_ptr_array_find_with_equal_func(page->comments, comment->str, g_str_equal, NULL))
        g_ptr_array_add(page->comments, g_strdup(comment->str));
}

static Page *
read_page(Drawing *drawing, const KkBox *box)
{
    g_auto(GStrv) dir = split_dir(drawing->import, box);
    if (!is_group_path(dir[0]))
        return drawing->pages->pdata[0];
    Page *page = need_page(drawing, dir[0]);
    if (dir[1]) {
        KkPagePoint at = read_point(dir[1]);
        page->at = choose_point(page->at, &at);
        add_comment(page, dir[2]);
    }
    return page;
}

/* What has no position is left for the diagram to place. */
static void
add_item(Page *page, KkElement *holder, KkPagePoint at, int height)
{
    if (isnan(at.x))
        return;
    KkPageItem item = {.holder = holder,
                       .from = {CLAMP(at.x, -MAX_COORDINATE, MAX_COORDINATE),
                                CLAMP(at.y, -MAX_COORDINATE, MAX_COORDINATE)},
                       .height = height};
    g_array_append_val(page->items, item);
}

static void
set_number(const Drawing *drawing, KkElement *element, KkAttr key, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    kk_element_set(drawing->import->machine, element, key, text);
}

static KkElement *
add_about(const Drawing *drawing, KkTag tag, const KkElement *state, const char *text)
{
    KkImport *import = drawing->import;
    KkElement *element = kk_import_add(import, kk_import_need_layout(import), tag, text);
    kk_element_set(import->machine, element, KK_ATTR_STATE, kk_element_get(state, KK_ATTR_NAME));
    return element;
}

static void
add_node(Drawing *drawing, Page *page, const KkElement *state, KkPagePoint at, gboolean has_picture)
{
    g_hash_table_insert(drawing->page_by_state, (gpointer)kk_element_get(state, KK_ATTR_NAME),
                        page);
    if (isnan(at.x) && !page->group)
        return;
    KkElement *node = add_about(drawing, KK_TAG_NODE, state, NULL);
    put_in_page(drawing, node, page);
    add_item(page, node, at, kk_bound_state_height(state, has_picture));
}

/* Returns whether the box now has one. */
static gboolean
add_thumbnail(const Drawing *drawing, const KkBox *box)
{
    const KkImport *import = drawing->import;
    KkBoxCell hash = kk_box_get(import, box, "thumbnail");
    const char *picture = hash.text ? g_hash_table_lookup(import->psgg->pictures, hash.text) : NULL;
    if (kk_is_blank(picture))
        return FALSE;
    g_auto(GStrv) lines = kk_split_words(picture);
    g_autofree char *base64 = g_strjoinv("", lines);
    if (box->role == KK_BOX_STATE && g_str_has_prefix(base64, PNG_IN_BASE64)) {
        add_about(drawing, KK_TAG_THUMBNAIL, box->element, base64);
        return TRUE;
    }
    kk_import_warn(import, "dropped-picture", hash.offset,
                   kk_place_of(box->element ? box->element : import->machine->root, KK_PART_TAG),
                   _("the picture '%s' of '%s' is left out; only a state can have one, and it must "
                     "be a PNG"),
                   hash.text, box->name);
    return FALSE;
}

static void
draw_box(Drawing *drawing, const KkBox *box)
{
    Page *page = read_page(drawing, box);
    KkPagePoint at = choose_point(read_point(get_own(drawing->import, box, "!pos").text),
                                  kk_psgg_layout_find_box(drawing->config, page->path, box->name));
    gboolean has_picture = add_thumbnail(drawing, box);
    if (box->role == KK_BOX_STATE) {
        add_node(drawing, page, box->element, at, has_picture);
        if (box->repeat)
            add_node(drawing, page, box->repeat, at, FALSE);
    } else if (box->element) {
        int height = kk_choose_sticky_height(box->element->text);
        set_number(drawing, box->element, KK_ATTR_WIDTH, KK_PAGE_NODE_WIDTH);
        set_number(drawing, box->element, KK_ATTR_HEIGHT, height);
        put_in_page(drawing, box->element, page);
        add_item(page, box->element, at, height);
    }
}

static void
count_exit(const Drawing *drawing, const KkElement *state, const char *target)
{
    const Page *to = target ? g_hash_table_lookup(drawing->page_by_state, target) : NULL;
    Page *from = g_hash_table_lookup(drawing->page_by_state, kk_element_get(state, KK_ATTR_NAME));
    for (; to && !g_str_has_prefix(to->path, from->path); from = from->parent)
        from->n_exits++;
}

static void
count_exits(const Drawing *drawing)
{
    KK_FOR_TAGGED (state, drawing->import->machine->root, KK_TAG_STATE) {
        count_exit(drawing, state, kk_element_get(state, KK_ATTR_CALL));
        KK_FOR_TAGGED (branch, state, KK_TAG_BRANCH)
            count_exit(drawing, state, kk_element_get(branch, KK_ATTR_TO));
    }
}

static void
finish_page(const Drawing *drawing, Page *page)
{
    KkImport *import = drawing->import;
    if (page->comments->len == 0)
        add_comment(page, kk_psgg_layout_find_comment(drawing->config, page->path));
    g_ptr_array_add(page->comments, NULL);
    g_autofree char *note = g_strjoinv("\n", (GStrv)page->comments->pdata);
    if (page->group) {
        kk_element_set_text(import->machine, page->group, note);
        add_item(page->parent, page->group,
                 choose_point(page->at, kk_psgg_layout_find_group(drawing->config, page->path)),
                 kk_bound_group_height(page->group, page->n_exits));
    } else if (*note) {
        kk_import_add(import, import->machine->root, KK_TAG_NOTE, note);
    }
}

/* Each page lies below the last, so that nothing overlaps even when a group is unfolded. */
static void
set_positions(const Drawing *drawing)
{
    int top = MARGIN;
    for (guint i = 0; i < drawing->pages->len; i++) {
        GArray *items = ((Page *)drawing->pages->pdata[i])->items;
        int height = kk_spread_page(items, i > 0);
        for (guint n = 0; n < items->len; n++) {
            const KkPageItem *item = &g_array_index(items, KkPageItem, n);
            set_number(drawing, item->holder, KK_ATTR_X, MARGIN + item->x);
            set_number(drawing, item->holder, KK_ATTR_Y, top + item->y);
        }
        top += height + PAGE_GAP;
    }
}

void
kk_import_drawing(KkImport *import)
{
    g_autoptr(KkPsggLayout) config = kk_psgg_layout_new(import->psgg);
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func(free_page);
    g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) by_state = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Drawing drawing = {import, config, pages, by_path, by_state, names};
    add_page(&drawing, g_strdup("/"), NULL);
    for (guint i = 0; i < import->boxes->len; i++)
        draw_box(&drawing, import->boxes->pdata[i]);
    count_exits(&drawing);
    for (guint i = 0; i < pages->len; i++)
        finish_page(&drawing, pages->pdata[i]);
    set_positions(&drawing);
}

/* Kept tiles must show what drawing afresh would, whatever changed since they were painted. */
#include "fixture.h"

#include "check/program.h"
#include "diagram/tiles.h"

enum {
    TURNS = 150,
    /* cairo shades the edge of a curve a little differently once it is clipped. */
    MAX_SHADE_GAP = 48,
    WIDTH = 640,
    HEIGHT = 480,
};

typedef struct {
    Drawing drawing;
    KkView view;
    GRand *rand;
} Stage;

static void
settle(KkTiles *tiles, KkDiagram *diagram, const KkView *view, int scale)
{
    do
        REQUIRE(kk_tiles_update(tiles, diagram, view, scale));
    while (kk_diagram_wants_redraw(diagram));
}

static guint
count_wrong_bytes(const KkTiles *tiles, KkDiagram *diagram, KkView view, int scale)
{
    gsize side = (gsize)KK_TILE_SIDE * scale;
    /* A tile wider on each side, so that nothing compared lies at the image's edge. */
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (tiles->n_columns + 2) * (int)side, (tiles->n_rows + 2) * (int)side);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, (double)(1 - tiles->left) * KK_TILE_SIDE,
                    (double)(1 - tiles->top) * KK_TILE_SIDE);
    cairo_scale(cr, view.zoom, view.zoom);
    double step = KK_TILE_SIDE / view.zoom;
    view.area = kk_rect_grow((KkRect){(double)tiles->left * step, (double)tiles->top * step,
                                      tiles->n_columns * step, tiles->n_rows * step},
                             2 / view.zoom);
    kk_diagram_draw(diagram, cr, &view);
    cairo_destroy(cr);
    cairo_surface_flush(image);

    guint wrong = 0;
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    gsize length = side * sizeof(guint32);
    for (int i = 0; i < tiles->n_columns * tiles->n_rows; i++) {
        const guchar *kept = g_bytes_get_data(tiles->tiles[i].pixels, NULL);
        const guchar *fresh = cairo_image_surface_get_data(image) +
                              (i / tiles->n_columns + 1) * side * stride +
                              (i % tiles->n_columns + 1) * length;
        for (gsize y = 0; y < side; y++, kept += length, fresh += stride)
            for (gsize x = 0; x < length; x++)
                wrong += ABS(kept[x] - fresh[x]) > MAX_SHADE_GAP;
    }
    cairo_surface_destroy(image);
    return wrong;
}

static KkPoint
pick_point(Stage *stage)
{
    KkRect area = stage->view.area;
    return (KkPoint){area.x + g_rand_double(stage->rand) * area.width,
                     area.y + g_rand_double(stage->rand) * area.height};
}

static KkHit
pick_hit(Stage *stage)
{
    KkHit hit = {0};
    for (int i = 0; i < 100 && hit.kind == KK_HIT_NOTHING; i++)
        hit = kk_diagram_hit_test(stage->drawing.diagram, pick_point(stage), stage->view.zoom);
    return hit;
}

static KkElement *
pick_state(Stage *stage)
{
    for (int i = 0; i < 20; i++) {
        const KkElement *item = pick_hit(stage).item;
        if (item && item->tag == KK_TAG_STATE)
            return (KkElement *)item;
    }
    return kk_element_find_child(stage->drawing.machine->root, KK_TAG_STATE);
}

static void
look_at(Stage *stage, const KkElement *item, double zoom)
{
    KkRect rect = {0};
    kk_diagram_get_item_rect(stage->drawing.diagram, item, &rect);
    stage->view.zoom = zoom;
    stage->view.area = (KkRect){rect.x - WIDTH / zoom / 3, rect.y - HEIGHT / zoom / 3, WIDTH / zoom,
                                HEIGHT / zoom};
}

static void
pan(Stage *stage)
{
    look_at(stage, pick_state(stage), stage->view.zoom);
}

static void
zoom(Stage *stage)
{
    look_at(stage, pick_state(stage), g_rand_double_range(stage->rand, 0.25, 1.5));
}

static void
change_theme(Stage *stage)
{
    stage->view.theme = stage->view.theme == KK_THEME_DARK ? KK_THEME_LIGHT : KK_THEME_DARK;
}

static void
hover(Stage *stage)
{
    stage->view.hover = pick_hit(stage);
}

static void
select_another(Stage *stage)
{
    KkHit hit = pick_hit(stage);
    g_hash_table_remove_all(stage->view.selected);
    if (hit.element)
        g_hash_table_add(stage->view.selected, (gpointer)hit.element);
}

static void
select_call(Stage *stage)
{
    stage->view.selected_call = pick_state(stage);
}

static void
mark(Stage *stage)
{
    KkMarks marks = 1 << g_rand_int_range(stage->rand, 0, 5);
    g_hash_table_remove_all(stage->view.marks);
    g_hash_table_insert(stage->view.marks, (gpointer)pick_hit(stage).element,
                        GUINT_TO_POINTER(marks));
}

static void
drag_wire(Stage *stage)
{
    KkElement *state = g_rand_boolean(stage->rand) ? pick_state(stage) : NULL;
    stage->view.wire.state = state;
    stage->view.wire.link =
        state && g_rand_boolean(stage->rand) ? kk_element_find_child(state, KK_TAG_BRANCH) : NULL;
    stage->view.wire.end = pick_point(stage);
    stage->view.wire.target = pick_state(stage);
}

static void
drag_node(Stage *stage)
{
    kk_diagram_move_item(stage->drawing.diagram, pick_state(stage), pick_point(stage));
}

static void
relabel(Stage *stage)
{
    KkElement *state = pick_state(stage);
    kk_element_set(stage->drawing.machine, state, KK_ATTR_LABEL,
                   format_text("Label %d", g_rand_int_range(stage->rand, 10, 99)));
    kk_diagram_refresh_item(stage->drawing.diagram, state);
}

static void
move_the_error(Stage *stage)
{
    KkMachine *machine = stage->drawing.machine;
    KkElement *cell = kk_element_append_new(machine, pick_state(stage), KK_TAG_UPDATE);
    kk_element_set_text(machine, cell, "oops");
    g_autoptr(KkDiagnostics) problems = kk_diagnostics_new();
    kk_program_free(kk_program_check(machine, problems));
    kk_diagram_set_problems(stage->drawing.diagram, problems);
    kk_element_unlink(machine, cell);
}

static void
change_the_start(Stage *stage)
{
    KkMachine *machine = stage->drawing.machine;
    kk_element_set(machine, machine->root, KK_ATTR_START,
                   kk_element_get(pick_state(stage), KK_ATTR_NAME));
    kk_diagram_rebuild(stage->drawing.diagram, NULL);
}

static void (*const CHANGES[])(Stage *) = {
    pan,  zoom,      change_theme, hover,   select_another, select_call,
    mark, drag_wire, drag_node,    relabel, move_the_error, change_the_start,
};

static void
follow_random_changes(const char *path, int scale, int turns)
{
    g_auto(Drawing) drawing = open_file(source_path("%s", path));
    g_autoptr(GRand) rand = g_rand_new_with_seed(scale);
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) marks = g_hash_table_new(NULL, NULL);
    g_auto(KkTiles) tiles = {0};
    Stage stage = {drawing, {.editing = TRUE, .selected = selected, .marks = marks}, rand};
    g_autoptr(GPtrArray) items = kk_diagram_list_items(drawing.diagram, NULL);
    look_at(&stage, items->pdata[items->len / 2], 1);
    for (int turn = 0; turn < turns; turn++) {
        int change = g_rand_int_range(rand, 0, G_N_ELEMENTS(CHANGES));
        CHANGES[change](&stage);
        settle(&tiles, drawing.diagram, &stage.view, scale);
        guint wrong = count_wrong_bytes(&tiles, drawing.diagram, stage.view, scale);
        if (!CHECK_STR(wrong ? format_text("turn %d, change %d: %u", turn, change, wrong) : "", ""))
            return;
    }
}

TEST(tiles_follow_every_kind_of_change)
{
    follow_random_changes("examples/adventure/adventure.ksm", 1, TURNS);
    follow_random_changes("tests/conformance/guard.ksm", 1, TURNS);
}

TEST(tiles_follow_changes_on_a_dense_screen)
{
    follow_random_changes("examples/adventure/adventure.ksm", 2, TURNS / 4);
}

TEST(a_change_repaints_only_the_tiles_near_it)
{
    g_auto(Drawing) drawing =
        open_body("<state name='A'/><state name='B'/><layout><node state='A' x='0' y='0'/>"
                  "<node state='B' x='700' y='500'/></layout>");
    KkView view = near_view();
    g_auto(KkTiles) tiles = {0};
    settle(&tiles, drawing.diagram, &view, 1);
    int count = tiles.n_columns * tiles.n_rows;
    g_autoptr(GPtrArray) before = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(before, g_bytes_ref(tiles.tiles[i].pixels));

    kk_diagram_move_item(drawing.diagram, state_named(&drawing, "B"), (KkPoint){720, 500});
    settle(&tiles, drawing.diagram, &view, 1);
    int repainted = 0;
    for (int i = 0; i < count; i++)
        repainted += tiles.tiles[i].pixels != before->pdata[i];
    CHECK(repainted > 0 && repainted < count / 8);
}

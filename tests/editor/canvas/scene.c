/* The canvas's parts that need no display. */
#include "canvas/commands.h"
#include "canvas/placing.h"
#include "canvas/subjects.h"
#include "support/harness.h"

#include <math.h>

static const KkViewport VIEW = {.pan = {30, -40}, .zoom = 1, .width = 800, .height = 600};

static KkScene *
new_scene(void)
{
    g_autoptr(KkDocument) document = kk_document_new(NULL);
    KkScene *scene = kk_scene_new(document);
    kk_scene_set_size(scene, VIEW.width, VIEW.height);
    return scene;
}

static const KkElement *
add_state(KkScene *scene, double x, double y)
{
    kk_place_state(scene, (KkPoint){x, y}, NULL, NULL);
    return kk_subject_get_state(scene);
}

static gboolean
is_alone(KkScene *scene, const KkElement *item)
{
    KkRect rect;
    REQUIRE(kk_diagram_get_item_rect(kk_scene_get_diagram(scene), item, &rect));
    g_autoptr(GPtrArray) items = kk_diagram_list_items(kk_scene_get_diagram(scene), &rect);
    return items->len == 1;
}

TEST(zooming_keeps_the_point_under_the_pointer)
{
    KkPoint pointer = {613, 77};
    KkPoint held = kk_viewport_to_diagram(&VIEW, pointer);
    KkViewport view = VIEW;
    for (int i = 0; i < 60; i++) {
        view = kk_viewport_zoom_about(view, pointer, view.zoom * (i < 20 ? 1.15 : 0.8));
        KkPoint shown = kk_viewport_to_widget(&view, held);
        CHECK(hypot(shown.x - pointer.x, shown.y - pointer.y) < 1);
    }
}

TEST(revealing_scrolls_only_as_needed)
{
    KkViewport view = kk_viewport_reveal(VIEW, (KkRect){100, 100, 200, 80});
    CHECK(view.pan.x == VIEW.pan.x && view.pan.y == VIEW.pan.y);

    KkRect far = {2000, 100, 200, 80};
    view = kk_viewport_reveal(VIEW, far);
    KkRect shown = kk_viewport_rect_to_widget(&view, far);
    CHECK(shown.x > VIEW.width / 2 && shown.x + shown.width <= VIEW.width);
    CHECK_FLOAT(view.pan.y, VIEW.pan.y);
}

TEST(fitting_shows_all_and_never_enlarges)
{
    KkRect wide = {-9000, 500, 30000, 700};
    KkViewport view = kk_viewport_fit(VIEW, wide);
    KkRect shown = kk_viewport_rect_to_widget(&view, wide);
    CHECK(shown.x > 0 && shown.x + shown.width < VIEW.width && shown.width > VIEW.width / 2);
    CHECK_FLOAT(kk_viewport_fit(VIEW, (KkRect){0, 0, 50, 50}).zoom, 1);
}

TEST(adding_a_connected_state_is_one_command)
{
    g_autoptr(KkScene) scene = new_scene();
    const KkElement *first = add_state(scene, 0, 0);
    kk_place_next_state(scene, first);
    const KkElement *second = kk_subject_get_state(scene);
    const KkElement *arrow = kk_element_find_child(first, KK_TAG_BRANCH);
    REQUIRE(arrow && second != first);
    CHECK_STR(kk_arrow_get_target_name(arrow), kk_item_get_title(second));
    CHECK(is_alone(scene, second));

    kk_document_undo(kk_scene_get_document(scene));
    CHECK(!kk_element_find_child(first, KK_TAG_BRANCH));
    CHECK(!kk_document_contains(kk_scene_get_document(scene), second));
}

TEST(pasted_copies_cover_nothing)
{
    g_autoptr(KkScene) scene = new_scene();
    const KkElement *state = add_state(scene, 0, 0);
    g_autofree char *text =
        kk_clipboard_dup_text(kk_scene_get_document(scene), &(KkPlacement){state, 0, 0}, 1);
    for (int i = 0; i < 3; i++) {
        REQUIRE(kk_place_text(scene, text, (KkPoint){0, 0}, "Paste"));
        CHECK(is_alone(scene, kk_subject_get_state(scene)));
    }
    CHECK(!kk_place_text(scene, "a shopping list", (KkPoint){0, 0}, "Paste"));
}

TEST(a_state_put_into_a_group_covers_nothing_there)
{
    g_autoptr(KkScene) scene = new_scene();
    KkPlacement member = {add_state(scene, 0, 0), 400, 400};
    const KkElement *group = kk_edit_group(kk_scene_get_document(scene), &member, 1);
    kk_edit_move(kk_scene_get_document(scene), &(KkPlacement){group, 0, 0}, 1, FALSE);
    const KkElement *state = add_state(scene, 400, 400);
    kk_place_selection_in(scene, group, NULL);
    kk_selection_open_group(kk_scene_get_selection(scene), group);
    CHECK(is_alone(scene, state));
}

TEST(every_command_has_its_own_name_and_keys)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const KkCommandSection *section = kk_commands_get_sections(); section->menu; section++) {
        for (const KkCommand *command = section->commands; command->name; command++) {
            g_auto(GStrv) keys = g_strsplit(command->keys ? command->keys : "", " ", -1);
            CHECK(g_hash_table_add(taken, g_strdup(command->name)));
            for (char **key = keys; *key; key++) {
                guint keyval = 0;
                GdkModifierType modifiers = 0;
                CHECK(gtk_accelerator_parse(*key, &keyval, &modifiers));
                CHECK(g_hash_table_add(taken, gtk_accelerator_name(keyval, modifiers)));
            }
        }
    }
}

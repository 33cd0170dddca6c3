#include "canvas/commands.h"

#include "canvas/lighting.h"
#include "canvas/subjects.h"

static gboolean
is_drawn(KkScene *scene)
{
    return !kk_scene_is_empty(scene);
}

static gboolean
is_arranging(KkScene *scene)
{
    return kk_scene_get_arrangement(scene) != NULL;
}

static gboolean
is_in_group(KkScene *scene)
{
    return kk_selection_get_group(kk_scene_get_selection(scene)) != NULL;
}

static gboolean
has_start(KkScene *scene)
{
    KkDocument *document = kk_scene_get_document(scene);
    const KkElement *root = kk_document_get_machine(document)->root;
    return kk_document_find_state(document, kk_element_get(root, KK_ATTR_START)) != NULL;
}

static gboolean
has_items(KkScene *scene)
{
    return kk_subject_count_items(scene) > 0;
}

static gboolean
has_two_items(KkScene *scene)
{
    return kk_subject_count_items(scene) >= 2;
}

static gboolean
has_three_items(KkScene *scene)
{
    return kk_subject_count_items(scene) >= 3;
}

static gboolean
has_items_in_group(KkScene *scene)
{
    return has_items(scene) && is_in_group(scene);
}

static gboolean
has_group(KkScene *scene)
{
    return kk_subject_find_last_group(scene) != NULL;
}

static gboolean
has_group_and_more(KkScene *scene)
{
    return has_two_items(scene) && has_group(scene);
}

static gboolean
is_state(KkScene *scene)
{
    return kk_subject_get_tagged(scene, KK_TAG_STATE) != NULL;
}

static gboolean
is_group(KkScene *scene)
{
    return kk_subject_get_tagged(scene, KK_TAG_GROUP) != NULL;
}

static gboolean
is_branch(KkScene *scene)
{
    return kk_subject_get_tagged(scene, KK_TAG_BRANCH) != NULL;
}

static gboolean
is_arrow(KkScene *scene)
{
    return kk_subject_get_arrow(scene) != NULL;
}

static gboolean
is_link(KkScene *scene)
{
    return is_arrow(scene) || kk_subject_get_call(scene);
}

static gboolean
has_anything(KkScene *scene)
{
    return has_items(scene) || is_link(scene);
}

static gboolean
is_editable(KkScene *scene)
{
    return kk_subject_count_items(scene) == 1 || is_arrow(scene);
}

static gboolean
is_nameable(KkScene *scene)
{
    return is_state(scene) || is_group(scene) || is_arrow(scene);
}

static gboolean
can_be_start(KkScene *scene)
{
    const KkElement *state = kk_subject_get_tagged(scene, KK_TAG_STATE);
    return state && g_strcmp0(kk_element_get(state, KK_ATTR_NAME),
                              kk_element_get(state->parent, KK_ATTR_START)) != 0;
}

static gboolean
can_branch(KkScene *scene)
{
    const KkElement *state = kk_subject_get_state(scene);
    return state && kk_state_can_branch(state);
}

static gboolean
has_arrows(KkScene *scene)
{
    const KkElement *state = kk_subject_get_state(scene);
    return state && (kk_element_find_child(state, KK_TAG_BRANCH) ||
                     kk_element_find_child(state, KK_TAG_INTERRUPT));
}

static gboolean
has_earlier_arrow(KkScene *scene)
{
    const KkElement *arrow = kk_subject_get_arrow(scene);
    return arrow && kk_element_find_child(arrow->parent, arrow->tag) != arrow;
}

static gboolean
has_later_arrow(KkScene *scene)
{
    const KkElement *arrow = kk_subject_get_arrow(scene);
    return arrow && kk_element_find_next(arrow, arrow->tag);
}

static gboolean
clipboard_has_text(KkScene *scene G_GNUC_UNUSED)
{
    GdkClipboard *clipboard = gdk_display_get_clipboard(gdk_display_get_default());
    return gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING);
}

static const KkCommand clipboard[] = {
    {"cut", N_("Cut"), "<Control>x", has_items, .run = kk_command_copy, .argument = TRUE},
    {"copy", N_("Copy"), "<Control>c", has_items, .run = kk_command_copy},
    {"paste", N_("Paste"), "<Control>v", clipboard_has_text, .run = kk_command_paste},
    {"duplicate", N_("Duplicate"), "<Control>d", has_items, .run = kk_command_duplicate},
    {"delete", N_("Delete"), "Delete KP_Delete BackSpace", has_anything, .run = kk_command_delete},
    {"select-all", N_("Select All"), "<Control>a", is_drawn, .run = kk_command_select_all},
    {0},
};

static const KkCommand editing[] = {
    {"edit", N_("Edit"), "Return KP_Enter", is_editable, .run = kk_command_edit},
    {"rename", N_("Rename"), "F2", is_nameable, .run = kk_command_rename},
    {"set-start", N_("Set as Start"), "s", can_be_start, .run = kk_command_set_start},
    {"state-kind", N_("Kind of State"), NULL, is_state, .option = &kk_option_state_kind},
    {"color", N_("Colour"), NULL, has_items, .option = &kk_option_color},
    {0},
};

static const KkCommand arrow[] = {
    {"aim", N_("Aim At…"), "r", is_link, .run = kk_command_aim},
    {"try-earlier", N_("Try Earlier"), "<Alt>Up", has_earlier_arrow, .run = kk_command_reorder,
     .argument = -1},
    {"try-later", N_("Try Later"), "<Alt>Down", has_later_arrow, .run = kk_command_reorder,
     .argument = 1},
    {"nowait", N_("Go On in the Same Tick"), "w", is_branch, .option = &kk_option_nowait},
    {"arrow-kind", N_("Kind of Arrow"), NULL, is_arrow, .option = &kk_option_arrow_kind},
    {0},
};

static const KkCommand selecting[] = {
    {"select-left", N_("Go Left"), "Left", NULL, .run = kk_command_select_towards,
     .argument = KK_DIRECTION_LEFT},
    {"select-right", N_("Go Right"), "Right", NULL, .run = kk_command_select_towards,
     .argument = KK_DIRECTION_RIGHT},
    {"select-up", N_("Go Up"), "Up", NULL, .run = kk_command_select_towards,
     .argument = KK_DIRECTION_UP},
    {"select-down", N_("Go Down"), "Down", NULL, .run = kk_command_select_towards,
     .argument = KK_DIRECTION_DOWN},
    {"next-arrow", N_("Next Arrow of the State"), "a", has_arrows,
     .run = kk_command_select_next_arrow, .argument = 1},
    {"previous-arrow", N_("Previous Arrow of the State"), "<Shift>a", has_arrows,
     .run = kk_command_select_next_arrow, .argument = -1},
    {"next-item", N_("Next Item"), "Page_Down", is_drawn, .run = kk_command_select_next_item,
     .argument = 1},
    {"previous-item", N_("Previous Item"), "Page_Up", is_drawn, .run = kk_command_select_next_item,
     .argument = -1},
    {"select-start", N_("Start State"), "Home", has_start, .run = kk_command_select_start},
    {"back-out", N_("Cancel, Deselect or Leave the Group"), "Escape", NULL,
     .run = kk_command_back_out},
    {"show-menu", N_("Context Menu"), "Menu <Shift>F10", NULL, .run = kk_command_show_menu},
    {0},
};

static const KkCommand extending[] = {
    {"extend-left", N_("Extend Left"), "<Shift>Left", NULL, .run = kk_command_extend_towards,
     .argument = KK_DIRECTION_LEFT},
    {"extend-right", N_("Extend Right"), "<Shift>Right", NULL, .run = kk_command_extend_towards,
     .argument = KK_DIRECTION_RIGHT},
    {"extend-up", N_("Extend Up"), "<Shift>Up", NULL, .run = kk_command_extend_towards,
     .argument = KK_DIRECTION_UP},
    {"extend-down", N_("Extend Down"), "<Shift>Down", NULL, .run = kk_command_extend_towards,
     .argument = KK_DIRECTION_DOWN},
    {0},
};

static const KkCommand adding[] = {
    {"add-state", N_("Add State"), "n", NULL, .run = kk_command_add_state},
    {"add-connected", N_("Add Connected State"), "<Shift>n", can_branch,
     .run = kk_command_add_state, .argument = TRUE},
    {"add-sticky", N_("Add Sticky Note"), "t", NULL, .run = kk_command_add_sticky},
    {0},
};

static const KkCommand connecting[] = {
    {"connect", N_("Connect To…"), "c", can_branch, .run = kk_command_connect,
     .argument = KK_ARROW_BRANCH},
    {"interrupt", N_("Interrupt To…"), "i", can_branch, .run = kk_command_connect,
     .argument = KK_ARROW_INTERRUPT},
    {"call", N_("Call a Sub-flow…"), "<Shift>c", can_branch, .run = kk_command_call},
    {0},
};

static const KkCommand arranging[] = {
    {"arrange-all", N_("Arrange All"), "<Control>l", is_drawn, .run = kk_command_arrange},
    {"arrange-selection", N_("Arrange Selection"), "<Control><Shift>l", has_two_items,
     .run = kk_command_arrange, .argument = TRUE},
    {"stop-arranging", N_("Stop Arranging"), NULL, is_arranging, .run = kk_command_stop_arranging},
    {"snap", N_("Snap to Grid"), "g", NULL, .property = "snap"},
    {0},
};

static const KkCommand aligning[] = {
    {"align-left", N_("Left Edges"), NULL, has_two_items, .run = kk_command_align,
     .argument = KK_ALIGN_LEFT},
    {"align-centre", N_("Centres"), NULL, has_two_items, .run = kk_command_align,
     .argument = KK_ALIGN_CENTRE},
    {"align-right", N_("Right Edges"), NULL, has_two_items, .run = kk_command_align,
     .argument = KK_ALIGN_RIGHT},
    {"align-top", N_("Top Edges"), NULL, has_two_items, .run = kk_command_align,
     .argument = KK_ALIGN_TOP},
    {"align-middle", N_("Middles"), NULL, has_two_items, .run = kk_command_align,
     .argument = KK_ALIGN_MIDDLE},
    {"align-bottom", N_("Bottom Edges"), NULL, has_two_items, .run = kk_command_align,
     .argument = KK_ALIGN_BOTTOM},
    {"distribute-across", N_("Space Evenly Across"), NULL, has_three_items,
     .run = kk_command_distribute},
    {"distribute-down", N_("Space Evenly Down"), NULL, has_three_items,
     .run = kk_command_distribute, .argument = TRUE},
    {0},
};

static const KkCommand nudging[] = {
    {"nudge-left", N_("Nudge Left"), "<Control>Left", has_items, .run = kk_command_nudge,
     .argument = KK_DIRECTION_LEFT},
    {"nudge-right", N_("Nudge Right"), "<Control>Right", has_items, .run = kk_command_nudge,
     .argument = KK_DIRECTION_RIGHT},
    {"nudge-up", N_("Nudge Up"), "<Control>Up", has_items, .run = kk_command_nudge,
     .argument = KK_DIRECTION_UP},
    {"nudge-down", N_("Nudge Down"), "<Control>Down", has_items, .run = kk_command_nudge,
     .argument = KK_DIRECTION_DOWN},
    {0},
};

static const KkCommand grouping[] = {
    {"group", N_("Group"), "<Control>g", has_items, .run = kk_command_group},
    {"ungroup", N_("Ungroup"), "<Control><Shift>g", has_group, .run = kk_command_ungroup},
    {"move-into-group", N_("Move into Selected Group"), NULL, has_group_and_more,
     .run = kk_command_move_into_group},
    {"move-out-of-group", N_("Move out of Group"), NULL, has_items_in_group,
     .run = kk_command_move_out_of_group},
    {0},
};

static const KkCommand zooming[] = {
    {"zoom-in", N_("Zoom In"), "<Control>plus <Control>equal <Control>KP_Add plus equal KP_Add",
     NULL, .run = kk_command_zoom, .argument = 1},
    {"zoom-out", N_("Zoom Out"), "<Control>minus <Control>KP_Subtract minus KP_Subtract", NULL,
     .run = kk_command_zoom, .argument = -1},
    {"zoom-reset", N_("Actual Size"), "<Control>0 <Control>KP_0", NULL, .run = kk_command_zoom},
    {"zoom-fit", N_("Zoom to Fit"), "f", is_drawn, .run = kk_command_fit},
    {"zoom-selection", N_("Zoom to Selection"), "<Shift>f", has_anything, .run = kk_command_fit,
     .argument = TRUE},
    {"show-minimap", N_("Minimap When Needed"), "m", NULL, .property = "show-minimap"},
    {0},
};

static const KkCommand scrolling[] = {
    {"scroll-left", N_("Scroll Left"), "<Control><Shift>Left", NULL, .run = kk_command_scroll,
     .argument = KK_DIRECTION_LEFT},
    {"scroll-right", N_("Scroll Right"), "<Control><Shift>Right", NULL, .run = kk_command_scroll,
     .argument = KK_DIRECTION_RIGHT},
    {"scroll-up", N_("Scroll Up"), "<Control><Shift>Up", NULL, .run = kk_command_scroll,
     .argument = KK_DIRECTION_UP},
    {"scroll-down", N_("Scroll Down"), "<Control><Shift>Down", NULL, .run = kk_command_scroll,
     .argument = KK_DIRECTION_DOWN},
    {0},
};

static const KkCommand levels[] = {
    {"open-group", N_("Open Group"), "<Alt>Right", is_group, .run = kk_command_edit},
    {"leave-group", N_("Leave Group"), "<Alt>Left", is_in_group, .run = kk_command_leave_group},
    {0},
};

static const KkCommand playing[] = {
    {"breakpoint", N_("Breakpoint"), "b", is_state, .option = &kk_option_breakpoint},
    {0},
};

const KkCommandSection *
kk_commands_get_sections(void)
{
    static const KkCommandSection sections[] = {
        {"edit", N_("Clipboard"), FALSE, clipboard},
        {"edit", N_("Editing"), FALSE, editing},
        {"edit", N_("Arrow"), TRUE, arrow},
        {"edit", N_("Select"), TRUE, selecting},
        {"edit", N_("Extend the Selection"), TRUE, extending},
        {"add", N_("Adding"), FALSE, adding},
        {"add", N_("Connecting"), FALSE, connecting},
        {"arrange", N_("Arranging"), FALSE, arranging},
        {"arrange", N_("Align"), TRUE, aligning},
        {"arrange", N_("Nudge"), TRUE, nudging},
        {"arrange", N_("Groups"), FALSE, grouping},
        {"view", N_("Zoom"), FALSE, zooming},
        {"view", N_("Scroll"), TRUE, scrolling},
        {"view", N_("Levels"), FALSE, levels},
        {"play", N_("Breakpoints"), FALSE, playing},
        {0},
    };
    return sections;
}

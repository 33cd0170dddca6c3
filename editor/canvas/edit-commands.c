#include "canvas/commands.h"

#include "canvas/chooser.h"
#include "canvas/placing.h"
#include "canvas/subjects.h"
#include "document/colors.h"

#include <string.h>

#define STICKY_WIDTH (10 * KK_GRID_STEP)
#define STICKY_HEIGHT (6 * KK_GRID_STEP)

static const KkElement *
get_single(KkScene *scene)
{
    return kk_selection_get_single(kk_scene_get_selection(scene));
}

/* As a command of its own, which does not merge with the next as typing does. */
static void
set_attribute(KkScene *scene, const char *label, KkAttr key, const char *value)
{
    KkDocument *document = kk_scene_get_document(scene);
    kk_document_begin(document, label);
    kk_edit_set_attribute(document, get_single(scene), key, value);
    kk_document_end(document);
}

void
kk_command_add_state(KkSurface *surface, int connected)
{
    KkScene *scene = kk_surface_get_scene(surface);
    if (connected)
        kk_place_next_state(scene, kk_subject_get_state(scene));
    else
        kk_place_state(scene, kk_surface_get_spot(surface), NULL, NULL);
}

void
kk_command_add_sticky(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkPoint spot = kk_surface_get_spot(surface);
    spot = kk_place_find_room(scene, kk_scene_get_diagram(scene),
                              (KkRect){spot.x, spot.y, STICKY_WIDTH, STICKY_HEIGHT});
    kk_subject_edit(scene, kk_edit_add_sticky(kk_scene_get_document(scene), spot.x, spot.y));
}

void
kk_command_connect(KkSurface *surface, int arrow_kind)
{
    const KkElement *state = kk_subject_get_state(kk_surface_get_scene(surface));
    kk_chooser_show(surface, (KkConnection){.state = state, .kind = arrow_kind}, NULL, NULL);
}

void
kk_command_call(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    const KkElement *state = kk_subject_get_state(kk_surface_get_scene(surface));
    kk_chooser_show(surface, (KkConnection){.state = state, .link = state}, NULL, NULL);
}

void
kk_command_aim(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    const KkElement *link = get_single(kk_surface_get_scene(surface));
    kk_chooser_show(surface, (KkConnection){.state = kk_arrow_get_state(link), .link = link}, NULL,
                    NULL);
}

void
kk_command_edit(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    kk_subject_edit(scene, get_single(scene));
}

void
kk_command_rename(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    kk_subject_reveal(scene, get_single(scene),
                      kk_subject_get_arrow(scene) ? KK_ATTR_LABEL : KK_ATTR_NAME);
}

void
kk_command_delete(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkSelection *selection = kk_scene_get_selection(scene);
    const KkElement *owner = kk_subject_get_arrow(scene) ? kk_subject_get_state(scene) : NULL;
    KkRect rect;
    if (kk_subject_get_call(scene)) {
        set_attribute(scene, _("Delete"), KK_ATTR_CALL, NULL);
        return;
    }
    kk_edit_delete(kk_scene_get_document(scene), kk_selection_get_items(selection));
    /* The keyboard goes on from the arrow's state. */
    if (owner && kk_diagram_get_item_rect(kk_scene_get_diagram(scene), owner, &rect))
        kk_selection_set(selection, owner);
}

void
kk_command_set_start(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkDocument *document = kk_scene_get_document(scene);
    const KkElement *state = get_single(scene);
    kk_document_begin(document, _("Set as Start"));
    kk_edit_set_attribute(document, state->parent, KK_ATTR_START,
                          kk_element_get(state, KK_ATTR_NAME));
    kk_document_end(document);
}

void
kk_command_reorder(KkSurface *surface, int step)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *arrow = get_single(scene);
    int index = 0;
    for (const KkElement *other = arrow->previous; other; other = other->previous)
        index += other->tag == arrow->tag;
    kk_edit_reorder(kk_scene_get_document(scene), arrow, (guint)(index + step));
}

static const char *
get_state_kind(KkScene *scene)
{
    const KkElement *state = get_single(scene);
    return kk_state_can_branch(state) ? "" : kk_element_get(state, KK_ATTR_KIND);
}

static void
set_state_kind(KkScene *scene, const char *value)
{
    set_attribute(scene, _("Change Kind"), KK_ATTR_KIND, value);
}

static const KkChoice state_kinds[] = {
    {"", N_("Ordinary")},
    {"return", N_("Return from the Sub-flow")},
    {"end", N_("End the Machine")},
    {0},
};

const KkOption kk_option_state_kind = {state_kinds, get_state_kind, set_state_kind};

static const KkChoice arrow_kinds[] = {
    [KK_ARROW_BRANCH] = {"branch", N_("Branch, After Waiting")},
    [KK_ARROW_INTERRUPT] = {"interrupt", N_("Interrupt, at Any Time")},
    [KK_ARROW_PAUSE] = {"pause", N_("Pause, Then Resume")},
    {0},
};

static const char *
get_arrow_kind(KkScene *scene)
{
    return arrow_kinds[kk_arrow_get_kind(get_single(scene))].value;
}

static void
set_arrow_kind(KkScene *scene, const char *value)
{
    for (KkArrowKind kind = 0; arrow_kinds[kind].value; kind++) {
        if (strcmp(arrow_kinds[kind].value, value) == 0)
            kk_selection_set(
                kk_scene_get_selection(scene),
                kk_edit_set_arrow_kind(kk_scene_get_document(scene), get_single(scene), kind));
    }
}

const KkOption kk_option_arrow_kind = {arrow_kinds, get_arrow_kind, set_arrow_kind};

static const char *
get_nowait(KkScene *scene)
{
    return kk_element_get_flag(get_single(scene), KK_ATTR_NOWAIT) ? "true" : "";
}

static void
set_nowait(KkScene *scene, const char *value)
{
    set_attribute(scene, _("Change Arrow"), KK_ATTR_NOWAIT, value);
}

const KkOption kk_option_nowait = {NULL, get_nowait, set_nowait};

/* That of the first of the selected items. */
static const char *
get_color(KkScene *scene)
{
    const KkElement *holder = kk_selection_get_items(kk_scene_get_selection(scene))->pdata[0];
    if (holder->tag == KK_TAG_STATE)
        holder = kk_layout_index_find(kk_document_get_layout(kk_scene_get_document(scene)), holder,
                                      KK_TAG_NODE);
    const char *color = holder ? kk_element_get(holder, KK_ATTR_COLOR) : NULL;
    return color ? color : "";
}

static void
set_color(KkScene *scene, const char *value)
{
    kk_edit_set_color(kk_scene_get_document(scene),
                      kk_selection_get_items(kk_scene_get_selection(scene)), *value ? value : NULL);
}

#define CHOICE(value, id, label) {value, label},
static const KkChoice colors[] = {KK_FOR_COLORS(CHOICE){0}};

const KkOption kk_option_color = {colors, get_color, set_color};

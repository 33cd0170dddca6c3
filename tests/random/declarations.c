/* Params, vars, events, actions and queries. */
#include "maker.h"

static KkType
draw_type(Maker *maker, KkType last)
{
    KkType type = (KkType)draw_between(maker->rand, KK_TYPE_INT, (int)last);
    return type == KK_TYPE_FLOAT && maker->lacks_floats ? KK_TYPE_INT : type;
}

static void
set_value(Maker *maker, KkElement *element, KkAttr key, KkScalar value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (value.type == KK_TYPE_STRING)
        g_string_append(text, value.string);
    else
        append_literal(text, value);
    kk_element_set(maker->machine, element, key, text->str);
}

static void
add_values(Maker *maker, KkElement *element, KkType type)
{
    if (draw_chance(maker->rand, 25))
        return;
    KkScalar value = maker_draw_value(maker, type, draw_chance(maker->rand, 40));
    set_value(maker, element, KK_ATTR_VALUE, value);
    if (element->tag != KK_TAG_PARAM || !kk_type_is_number(type))
        return;
    for (int i = 0; i < 2; i++) {
        KkScalar bound = maker_draw_value(maker, type, TRUE);
        gboolean below = kk_scalar_number(bound) < kk_scalar_number(value);
        if (draw_chance(maker->rand, 50))
            set_value(maker, element, below ? KK_ATTR_MIN : KK_ATTR_MAX, bound);
    }
}

static void
add_arguments(Maker *maker, KkElement *element)
{
    static const int counts[] = {0, 0, 0, 1, 1, 1, 2, 2, 3, 5};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    for (int left = DRAW_FROM(maker->rand, counts); left > 0; left--) {
        const char *type = kk_type_name(draw_type(maker, KK_TYPE_STRING));
        g_string_append_printf(text, "%s %s%s", type, maker_new_name(maker, names, FALSE),
                               left > 1 ? ", " : "");
    }
    if (text->len > 0 || draw_chance(maker->rand, 10))
        kk_element_set(maker->machine, element, KK_ATTR_ARGS, text->str);
}

static void
add_declaration(Maker *maker, KkTag kind, GPtrArray *names)
{
    KkMachine *machine = maker->machine;
    KkElement *element = kk_element_append_new(machine, machine->root, kind);
    KkType type = draw_type(maker, kind == KK_TAG_VAR ? KK_TYPE_BOOL : KK_TYPE_STRING);
    kk_element_set(machine, element, KK_ATTR_NAME, maker_new_name(maker, names, TRUE));
    if (kind != KK_TAG_EVENT && kind != KK_TAG_ACTION)
        kk_element_set(machine, element, KK_ATTR_TYPE, kk_type_name(type));
    if (kind >= KK_TAG_ACTION)
        add_arguments(maker, element);
    else if (kind != KK_TAG_EVENT)
        add_values(maker, element, type);
}

/* More events than fit in a word of 8, 16, 32 or 64 bits. */
static int
draw_count(Maker *maker, KkTag kind)
{
    static const int crowds[] = {8, 9, 17, 32, 33, 65};
    if (kind == KK_TAG_EVENT && draw_chance(maker->rand, 6))
        return DRAW_FROM(maker->rand, crowds);
    return maker->tiny ? draw_between(maker->rand, 1, 2) : draw_between(maker->rand, 2, 5);
}

void
maker_add_declarations(Maker *maker)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (KkTag kind = KK_TAG_PARAM; kind <= KK_TAG_QUERY; kind++) {
        if (!maker_uses(maker, (Use)(USE_PARAMS + kind - KK_TAG_PARAM)))
            continue;
        for (int left = draw_count(maker, kind); left > 0; left--)
            add_declaration(maker, kind, names);
    }
}

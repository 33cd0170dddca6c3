#include "base/hash.h"
#include "base/number.h"
#include "base/text.h"
#include "check/passes.h"

#include <string.h>

gboolean
kk_check_name(const KkReporter *reporter, const KkElement *element)
{
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    if (!name || kk_is_name(name))
        return name != NULL;
    kk_report_error(reporter, kk_place_of(element, KK_ATTR_NAME),
                    _("'%s' cannot be a name: start with a letter or '_', and go on with letters, "
                      "digits and '_'"),
                    name);
    return FALSE;
}

/* What an XML editor adds to find the schema. */
static gboolean
is_schema_hint(const char *name)
{
    return g_str_equal(name, "xmlns:xsi") || g_str_has_prefix(name, "xsi:");
}

/* Returns a bit for each attribute that was probably meant, and so is not also missing. */
static guint32
check_unknown_attributes(const KkReporter *reporter, const KkElement *element)
{
    G_STATIC_ASSERT(KK_N_ATTRS <= 32);
    guint32 meant = 0;
    KkPlace place = kk_place_of(element, KK_PART_UNKNOWN_ATTRIBUTE);
    for (const KkAttribute *attribute = element->attributes; attribute;
         attribute = attribute->next) {
        if (attribute->key != KK_ATTR_UNKNOWN)
            continue;
        if (!is_schema_hint(attribute->unknown_name)) {
            KkSpeller speller = kk_speller_start(attribute->unknown_name);
            for (const KkAttr *key = kk_tag_schema(element->tag)->attributes; *key; key++)
                kk_speller_offer(&speller, kk_attr_name(*key));
            kk_diagnostic_suggest(
                kk_report_error(reporter, place, _("unknown attribute '%s' on <%s>"),
                                attribute->unknown_name, kk_tag_name(element->tag)),
                speller.best);
            if (speller.best)
                meant |= 1U << kk_tag_find_attr(element->tag, speller.best);
        }
        place.start++;
    }
    return meant;
}

static gboolean
is_color(const char *text)
{
    return text[0] == '#' && strlen(text) == strlen("#rrggbb") &&
           strspn(text + 1, "0123456789abcdefABCDEF") == strlen("rrggbb");
}

static gboolean
is_dotted_name(const char *text)
{
    gsize length = kk_name_length(text);
    while (length > 0 && text[length] == '.') {
        text += length + 1;
        length = kk_name_length(text);
    }
    return length > 0 && text[length] == '\0';
}

/* As nearly every position is. Converting one is the slow part of checking it. */
static gboolean
is_short_integer(const char *text)
{
    text += *text == '-';
    gsize length = 0;
    while (g_ascii_isdigit(text[length]))
        length++;
    return length > 0 && length < 10 && text[length] == '\0';
}

/* What the value should have been, or NULL if it is sound. */
static const char *
unmet_form(KkAttr key, const char *value)
{
    double number = 0;
    switch (key) {
    case KK_ATTR_FORMAT:
        return g_str_equal(value, G_STRINGIFY(KK_FORMAT_VERSION)) ? NULL
                                                                  : G_STRINGIFY(KK_FORMAT_VERSION);
    case KK_ATTR_NOWAIT:
    case KK_ATTR_ON_SAVE:
        return g_str_equal(value, "true") || g_str_equal(value, "false") ? NULL
                                                                         : _("true or false");
    case KK_ATTR_X:
    case KK_ATTR_Y:
    case KK_ATTR_WIDTH:
    case KK_ATTR_HEIGHT:
        return is_short_integer(value) || kk_parse_float(value, &number) ? NULL : _("a number");
    case KK_ATTR_COLOR:
        return is_color(value) ? NULL : _("a colour like #3584e4");
    case KK_ATTR_NAMESPACE:
        return is_dotted_name(value) ? NULL : _("a name, or names joined by dots");
    case KK_ATTR_LANG:
        return kk_is_blank(value) ? _("the name of a target") : NULL;
    default:
        return NULL;
    }
}

gboolean
kk_attribute_is_well_formed(KkAttr key, const char *value)
{
    return !value || !unmet_form(key, value);
}

/* A machine without states is told only that. */
static void
report_no_start(const KkReporter *reporter, KkPlace place)
{
    if (kk_element_find_child(place.element, KK_TAG_STATE))
        kk_report_error(reporter, place,
                        _("the machine has no 'start': choose the state that it begins in"));
}

static void
check_attributes(const KkReporter *reporter, const KkElement *element)
{
    guint32 present = 0;
    for (const KkAttribute *attribute = element->attributes; attribute;
         attribute = attribute->next) {
        present |= 1U << attribute->key;
        const char *form = unmet_form(attribute->key, attribute->value);
        if (form)
            kk_report_error(reporter, kk_place_of(element, (int)attribute->key),
                            _("'%s' must be %s, not '%s'"), kk_attr_name(attribute->key), form,
                            attribute->value);
    }
    if (present & (1U << KK_ATTR_UNKNOWN))
        present |= check_unknown_attributes(reporter, element);
    for (const KkAttr *key = kk_tag_schema(element->tag)->required; *key; key++) {
        if (present & (1U << *key))
            continue;
        if (*key == KK_ATTR_START)
            report_no_start(reporter, kk_place_of(element, KK_PART_TAG));
        else
            kk_report_error(reporter, kk_place_of(element, KK_PART_TAG),
                            _("<%s> needs the attribute '%s'"), kk_tag_name(element->tag),
                            kk_attr_name(*key));
    }
}

static void
report_unknown_element(const KkReporter *reporter, const KkElement *element)
{
    KkTag parent = element->parent->tag;
    KkPlace place = kk_place_of(element, KK_PART_TAG);
    g_autofree char *name = g_strndup(element->text + 1, strcspn(element->text + 1, " />"));
    for (KkTag tag = KK_TAG_MACHINE; !kk_tag_is_raw(tag); tag++) {
        if (g_str_equal(name, kk_tag_name(tag))) {
            kk_report_error(reporter, place, _("<%s> does not belong in <%s>"), name,
                            kk_tag_name(parent));
            return;
        }
    }
    KkSpeller speller = kk_speller_start(name);
    for (const KkTag *tag = kk_tag_schema(parent)->children; *tag; tag++)
        kk_speller_offer(&speller, kk_tag_name(*tag));
    kk_diagnostic_suggest(kk_report_error(reporter, place, _("unknown element <%s> in <%s>"), name,
                                          kk_tag_name(parent)),
                          speller.best);
}

static void
check_fields(const KkReporter *reporter, const KkElement *holder)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    KK_FOR_TAGGED (field, holder, KK_TAG_FIELD) {
        const char *name = kk_element_get(field, KK_ATTR_NAME);
        KkPlace place = kk_place_of(field, KK_ATTR_NAME);
        if (!name)
            continue;
        if (!kk_is_field_name(name))
            kk_report_error(reporter, place,
                            _("'%s' cannot be a field's name: use letters, digits, '_' and '-'"),
                            name);
        else if (kk_word_index(name, KK_BUILT_IN_VALUES) >= 0)
            kk_report_error(reporter, place,
                            _("the field '%s' would shadow a built-in value of the templates"),
                            name);
        else if (!g_hash_table_add(seen, g_utf8_normalize(name, -1, G_NORMALIZE_NFC)))
            kk_report_error(reporter, place, _("duplicate field '%s'"), name);
    }
}

/* Returns a bit for each tag among its children. */
static guint32
check_element(const KkReporter *reporter, const KkElement *element)
{
    guint32 seen = 0;
    check_attributes(reporter, element);
    KK_FOR_CHILDREN (child, element) {
        if (child->tag == KK_TAG_UNKNOWN)
            report_unknown_element(reporter, child);
        else if (child->tag == KK_TAG_STRAY_TEXT)
            kk_report_error(reporter, kk_place_of(child, KK_PART_TAG),
                            _("text does not belong directly in <%s>"), kk_tag_name(element->tag));
        else if (child->tag == KK_TAG_CLASH)
            kk_check_clash(reporter, child);
        else if (child->tag != KK_TAG_COMMENT)
            check_element(reporter, child);

        if ((seen & (1U << child->tag)) && kk_tag_schema(child->tag)->single)
            kk_report_error(reporter, kk_place_of(child, KK_PART_TAG),
                            _("duplicate <%s>: <%s> has one already"), kk_tag_name(child->tag),
                            kk_tag_name(element->tag));
        seen |= 1U << child->tag;
    }
    if (seen & (1U << KK_TAG_FIELD))
        check_fields(reporter, element);
    return seen;
}

void
kk_check_structure(const KkReporter *reporter)
{
    const KkElement *root = reporter->machine->root;
    guint32 tags = check_element(reporter, root);
    kk_check_name(reporter, root);
    if (!kk_element_find_child(root, KK_TAG_STATE))
        kk_report_error(reporter, kk_place_of(root, KK_PART_TAG),
                        _("the machine has no states yet"));
    if (g_strcmp0(kk_element_get(root, KK_ATTR_START), "") == 0)
        report_no_start(reporter, kk_place_of(root, KK_ATTR_START));
    if (kk_element_get(root, KK_ATTR_LANG) || !(tags & (1U << KK_TAG_EMBED)))
        return;
    KK_FOR_TAGGED (embed, root, KK_TAG_EMBED)
        kk_report_error(reporter, kk_place_of(embed, KK_PART_TAG),
                        _("<embed> holds native code, and needs a 'lang' on the machine"));
}

#include "model/fingerprint.h"

#include "base/text.h"

#include <string.h>

enum {
    LOGIC_DIGITS = 16,
    VALUE_DIGITS = 8,
};

typedef struct {
    GChecksum *logic;
    GChecksum *values;
} Sums;

/* With its NUL, so that neighbours cannot run together. */
static void
add_text(GChecksum *sum, const char *text)
{
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

static gboolean
bears_on_behaviour(const KkElement *element)
{
    KkTag tag = element->tag;
    if (kk_tag_is_cell(tag) || tag == KK_TAG_EMBED)
        return !kk_is_blank(element->text);
    return tag != KK_TAG_NOTE && tag != KK_TAG_GENERATE && tag != KK_TAG_LAYOUT;
}

static void
add_attributes(const Sums *sums, const KkElement *element)
{
    for (const KkAttr *key = kk_tag_schema(element->tag)->attributes; *key; key++) {
        const char *value = kk_element_get(element, *key);
        if (!value || *key == KK_ATTR_LABEL)
            continue;
        gboolean is_setting = element->tag == KK_TAG_PARAM && *key == KK_ATTR_VALUE;
        GChecksum *sum = is_setting ? sums->values : sums->logic;
        add_text(sum, kk_attr_name(*key));
        add_text(sum, value);
    }
}

/* Children go in the schema's order, which is the one that saving gives them. */
static void
add_element(const Sums *sums, const KkElement *element)
{
    add_text(sums->logic, kk_tag_name(element->tag));
    if (element->tag == KK_TAG_PARAM)
        add_text(sums->values, "");
    add_attributes(sums, element);
    if (!kk_tag_is_declaration(element->tag) && !kk_is_blank(element->text)) {
        g_autofree char *code = kk_dedent(element->text);
        add_text(sums->logic, g_strstrip(code));
    }
    for (const KkTag *tag = kk_tag_schema(element->tag)->children; *tag; tag++) {
        KK_FOR_TAGGED (child, element, *tag) {
            if (bears_on_behaviour(child))
                add_element(sums, child);
        }
    }
    add_text(sums->logic, "");
}

char *
kk_machine_dup_fingerprint(const KkMachine *machine)
{
    g_autoptr(GChecksum) logic = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GChecksum) values = g_checksum_new(G_CHECKSUM_SHA256);
    add_element(&(Sums){.logic = logic, .values = values}, machine->root);
    return g_strdup_printf("%.*s-%.*s", LOGIC_DIGITS, g_checksum_get_string(logic), VALUE_DIGITS,
                           g_checksum_get_string(values));
}

KkFingerprintMatch
kk_fingerprint_compare(const char *ours, const char *theirs)
{
    if (strcmp(ours, theirs) == 0)
        return KK_FINGERPRINT_SAME;
    return strncmp(ours, theirs, LOGIC_DIGITS + 1) == 0 ? KK_FINGERPRINT_OTHER_VALUES
                                                        : KK_FINGERPRINT_OTHER_LOGIC;
}

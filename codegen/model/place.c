#include "model/place.h"

#include <string.h>

/* The source is known to be well-formed, which is all that keeps this scanning short. */

#define XML_SPACE " \t\n"

typedef struct {
    const char *name;
    gsize name_length;
    const char *value;
} RawAttribute;

static gboolean
starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Not strstr(), which under ASan reads all the rest of the file at each call. */
static const char *
skip_past(const char *p, const char *mark)
{
    for (; *p; p++) {
        if (*p == *mark && starts_with(p, mark))
            return p + strlen(mark);
    }
    return p;
}

static const char *
skip_tag_name(const char *tag)
{
    return tag + strcspn(tag, XML_SPACE "/>");
}

/* At the end of the tag, returns FALSE with the cursor on its "/>" or ">". */
static gboolean
next_attribute(const char **cursor, RawAttribute *attribute)
{
    const char *p = *cursor + strspn(*cursor, XML_SPACE);
    *cursor = p;
    const char *quote = *p == '/' || *p == '>' ? NULL : strpbrk(p, "\"'");
    if (!quote)
        return FALSE;
    *attribute =
        (RawAttribute){.name = p, .name_length = strcspn(p, XML_SPACE "="), .value = quote + 1};
    *cursor = skip_past(attribute->value, *quote == '"' ? "\"" : "'");
    return TRUE;
}

static gboolean
find_attribute(const char *tag, const char *name, RawAttribute *attribute)
{
    for (const char *p = skip_tag_name(tag); next_attribute(&p, attribute);) {
        if (attribute->name_length == strlen(name) && starts_with(attribute->name, name))
            return TRUE;
    }
    return FALSE;
}

/* NULL for an element that closes itself. */
static const char *
find_content(const char *tag)
{
    RawAttribute attribute;
    const char *p = skip_tag_name(tag);
    while (next_attribute(&p, &attribute))
        continue;
    return *p == '>' ? p + 1 : NULL;
}

/* The bytes that the reference at @p stands for, or 0 for an entity of the file's own. */
static guint
reference_length(const char *p)
{
    if (p[1] == '#') {
        gboolean hex = p[2] == 'x';
        return (guint)g_unichar_to_utf8(
            (gunichar)g_ascii_strtoull(p + (hex ? 3 : 2), NULL, hex ? 16 : 10), NULL);
    }
    return starts_with(p, "&lt;") || starts_with(p, "&gt;") || starts_with(p, "&amp;") ||
           starts_with(p, "&quot;") || starts_with(p, "&apos;");
}

typedef struct {
    const char *p;
    gboolean in_cdata;
    GHashTable *entities;
    gsize passed; /* bytes of the decoded value */
} Cursor;

/* Passes what adds nothing to a value: comments, instructions and the marks of CDATA. */
static void
skip_markup(Cursor *cursor)
{
    for (;;) {
        const char *mark = cursor->in_cdata ? "]]>" : "<![CDATA[";
        if (starts_with(cursor->p, mark)) {
            cursor->p += strlen(mark);
            cursor->in_cdata = !cursor->in_cdata;
        } else if (!cursor->in_cdata && starts_with(cursor->p, "<!--")) {
            cursor->p = skip_past(cursor->p, "-->");
        } else if (!cursor->in_cdata && starts_with(cursor->p, "<?")) {
            cursor->p = skip_past(cursor->p, "?>");
        } else {
            return;
        }
    }
}

static gsize advance(Cursor *cursor, gsize count);

/* The bytes that the entity at the cursor stands for, or @limit if that is fewer. */
static gsize
entity_length(const Cursor *cursor, gsize limit)
{
    g_autofree char *name = g_strndup(cursor->p + 1, strcspn(cursor->p + 1, ";"));
    const char *text = cursor->entities ? g_hash_table_lookup(cursor->entities, name) : NULL;
    return text ? advance(&(Cursor){.p = text, .entities = cursor->entities}, limit) : limit;
}

/* Moves over @count bytes of the decoded value, but not into an entity or past a tag. Returns how
 * many of them there were. */
static gsize
advance(Cursor *cursor, gsize count)
{
    gsize done = 0;
    while (done < count) {
        if (*cursor->p == '<' || *cursor->p == ']')
            skip_markup(cursor);
        if (!*cursor->p || (*cursor->p == '<' && !cursor->in_cdata))
            return done;
        gboolean reference = *cursor->p == '&' && !cursor->in_cdata;
        gsize length = reference ? reference_length(cursor->p) : 1;
        if (length == 0)
            length = entity_length(cursor, count - done + 1);
        if (length > count - done)
            return count;
        cursor->p = reference ? skip_past(cursor->p, ";") : cursor->p + 1;
        cursor->passed += length;
        done += length;
    }
    return done;
}

const char *
kk_place_get_value(KkPlace place)
{
    if (place.part == KK_PART_TEXT)
        return place.element->text;
    return place.part < KK_N_ATTRS ? kk_element_get(place.element, (KkAttr)place.part) : NULL;
}

static const char *
unknown_attribute_name(KkPlace place)
{
    guint index = 0;
    for (const KkAttribute *attribute = place.element->attributes; attribute;
         attribute = attribute->next) {
        if (attribute->key == KK_ATTR_UNKNOWN && index++ == place.start)
            return attribute->unknown_name;
    }
    return "";
}

static const char *
find_value(const char *tag, int part)
{
    RawAttribute attribute;
    if (part == KK_PART_TEXT)
        return find_content(tag);
    return find_attribute(tag, kk_attr_name((KkAttr)part), &attribute) ? attribute.value : NULL;
}

/* Falls back on the element's name where the source has no such value. */
static const char *
locate(const KkMachine *machine, KkPlace place, gsize *length)
{
    const char *tag = machine->source->text + place.element->offset;
    RawAttribute attribute;
    if (place.part == KK_PART_UNKNOWN_ATTRIBUTE &&
        find_attribute(tag, unknown_attribute_name(place), &attribute)) {
        *length = attribute.name_length;
        return attribute.name;
    }
    const char *value = kk_place_get_value(place);
    Cursor cursor = {.p = value ? find_value(tag, place.part) : NULL,
                     .entities = machine->entities};
    if (!cursor.p) {
        tag += *tag == '<';
        *length = strcspn(tag, XML_SPACE "/><");
        return tag;
    }

    gsize start = place.length > 0 ? place.start : strspn(value, XML_SPACE);
    advance(&cursor, start);
    skip_markup(&cursor);
    const char *first = cursor.p;
    advance(&cursor, place.length > 0 ? place.length : strlen(value + start));
    *length = (gsize)(cursor.p - first);
    return first;
}

guint
kk_place_get_line(const KkMachine *machine, KkPlace place)
{
    if (machine->edited)
        return 0;
    gsize length = 0;
    return kk_source_get_line(machine->source,
                              (gsize)(locate(machine, place, &length) - machine->source->text));
}

void
kk_place_get_lines(const KkMachine *machine, KkPlace place, const guint *offsets, guint *lines,
                   guint count)
{
    if (machine->edited) {
        for (guint i = 0; i < count; i++)
            lines[i] = 0;
        return;
    }
    const char *source = machine->source->text;
    Cursor cursor = {.p = find_value(source + place.element->offset, place.part),
                     .entities = machine->entities};
    for (guint i = 0; i < count; i++) {
        if (cursor.p) {
            advance(&cursor, offsets[i] - cursor.passed);
            skip_markup(&cursor);
        }
        lines[i] = cursor.p ? kk_source_get_line(machine->source, (gsize)(cursor.p - source))
                            : kk_place_get_line(machine, place);
    }
}

G_GNUC_PRINTF(4, 0)
static KkDiagnostic *
report(const KkReporter *reporter, KkSeverity severity, KkPlace place, const char *format,
       va_list args)
{
    const KkMachine *machine = reporter->machine;
    KkDiagnostic *diagnostic = kk_diagnostics_add_valist(
        reporter->diagnostics, severity, kk_machine_get_path(machine), format, args);
    diagnostic->place = place;
    diagnostic->owner = reporter->owner;
    if (!machine->edited) {
        diagnostic->source = kk_source_ref(machine->source);
        diagnostic->offset =
            (gsize)(locate(machine, place, &diagnostic->length) - machine->source->text);
    }
    return diagnostic;
}

KkDiagnostic *
kk_report_error(const KkReporter *reporter, KkPlace place, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    KkDiagnostic *error = report(reporter, KK_SEVERITY_ERROR, place, format, args);
    va_end(args);
    return error;
}

KkDiagnostic *
kk_report_warning(const KkReporter *reporter, const char *code, KkPlace place, const char *format,
                  ...)
{
    va_list args;
    va_start(args, format);
    KkDiagnostic *warning = report(reporter, KK_SEVERITY_WARNING, place, format, args);
    va_end(args);
    warning->code = code;
    return warning;
}

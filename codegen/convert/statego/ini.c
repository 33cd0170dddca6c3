#include "convert/statego/ini.h"

#include "base/arena.h"

#define FENCE "@@@"

typedef struct {
    const char *text;
    gsize offset;
} Entry;

struct KkPsggIni {
    KkArena *arena;
    KkSource *source;
    GHashTable *top;      /* key to Entry */
    GHashTable *sections; /* name to a table like the top one */
};

typedef struct {
    KkPsggIni *ini;
    KkSlice rest;
    const char *start;
    gsize offset;     /* of the start */
    GHashTable *keys; /* NULL in a section that is opened again */
    gboolean has_no_more_fences;
} Reader;

KkSource *
kk_psgg_source_new(const char *path, KkSlice text)
{
    return kk_source_new_take(path, g_strdelimit(kk_slice_dup(text), "\r", ' '),
                              kk_slice_length(text));
}

KkPsggIni *
kk_psgg_ini_new(void)
{
    KkPsggIni *ini = g_new0(KkPsggIni, 1);
    ini->arena = kk_arena_new();
    ini->top = g_hash_table_new(g_str_hash, g_str_equal);
    ini->sections =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_hash_table_unref);
    return ini;
}

void
kk_psgg_ini_free(KkPsggIni *ini)
{
    g_hash_table_unref(ini->sections);
    g_hash_table_unref(ini->top);
    g_clear_pointer(&ini->source, kk_source_unref);
    kk_arena_free(ini->arena);
    g_free(ini);
}

static char *
keep(const Reader *reader, KkSlice text)
{
    return kk_arena_strndup(reader->ini->arena, text.start, kk_slice_length(text));
}

static gsize
offset_of(const Reader *reader, const char *place)
{
    return reader->offset + (gsize)(place - reader->start);
}

static void
open_section(Reader *reader, KkSlice name)
{
    char *kept = keep(reader, name);
    reader->keys = NULL;
    if (g_hash_table_contains(reader->ini->sections, kept))
        return;
    reader->keys = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(reader->ini->sections, kept, reader->keys);
}

/* Takes nothing if no line ends the value. */
static gboolean
read_long_value(Reader *reader, Entry *entry)
{
    g_autoptr(GString) text = g_string_new(NULL);
    KkSlice rest = reader->rest;
    for (KkSlice line; !reader->has_no_more_fences && kk_slice_cut(&rest, '\n', &line);) {
        if (text->len == 0)
            entry->offset = offset_of(reader, line.start);
        if (kk_slice_is(kk_slice_trim_right(line), FENCE)) {
            entry->text = keep(reader, kk_slice_of_string(text));
            reader->rest = rest;
            return TRUE;
        }
        kk_psgg_join(text, line);
    }
    reader->has_no_more_fences = TRUE;
    return FALSE;
}

static gboolean
read_key(Reader *reader, KkSlice line, KkPsggValue *repeated)
{
    const char *equals = kk_slice_find_char(line, '=');
    if (!equals || equals + 1 == line.end)
        return TRUE;
    KkSlice name = kk_slice_trim((KkSlice){line.start, equals});
    KkSlice value = kk_slice_trim((KkSlice){equals + 1, line.end});
    if (kk_slice_is_empty(name))
        return TRUE;

    Entry *entry = kk_arena_new0(reader->ini->arena, Entry, 1);
    if (!kk_slice_is(value, FENCE) || !read_long_value(reader, entry))
        *entry = (Entry){keep(reader, value), offset_of(reader, value.start)};
    char *key = keep(reader, name);
    if (reader->keys && !g_hash_table_contains(reader->keys, key)) {
        g_hash_table_insert(reader->keys, key, entry);
    } else if (reader->keys == reader->ini->top) {
        *repeated = (KkPsggValue){key, reader->ini->source, offset_of(reader, name.start)};
        return FALSE;
    }
    return TRUE;
}

gboolean
kk_psgg_ini_read(KkPsggIni *ini, KkSlice text, KkSource *source, gsize offset,
                 KkPsggValue *repeated)
{
    g_return_val_if_fail(ini->source == NULL, FALSE);
    ini->source = kk_source_ref(source);
    Reader reader = {
        .ini = ini, .rest = text, .start = text.start, .offset = offset, .keys = ini->top};
    for (KkSlice line; kk_slice_cut(&reader.rest, '\n', &line);) {
        if (kk_slice_is_empty(line) || *line.start == ';')
            continue;
        const char *close = *line.start == '[' ? kk_slice_find_char(line, ']') : NULL;
        if (close)
            open_section(&reader, (KkSlice){line.start + 1, close});
        else if (!read_key(&reader, line, repeated))
            return FALSE;
    }
    return TRUE;
}

KkPsggValue
kk_psgg_ini_get(const KkPsggIni *ini, const char *section, const char *key)
{
    GHashTable *keys = section ? g_hash_table_lookup(ini->sections, section) : ini->top;
    const Entry *entry = keys ? g_hash_table_lookup(keys, key) : NULL;
    return entry ? (KkPsggValue){entry->text, ini->source, entry->offset}
                 : (KkPsggValue){.text = ""};
}

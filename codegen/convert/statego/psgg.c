#include "convert/statego/psgg.h"

#include "base/input.h"
#include "base/text.h"

#include <string.h>

#define OPENING "------#======*<Guid("
#define PART(guid) OPENING guid ")>*======#------"
#define TABLE_PART PART("D13821FE-FA27-4B04-834C-CEC1E5670F48")
#define SHEET_PART PART("70C5A739-223A-457D-8AEE-1A0E2050D5AE")
#define PICTURES_PART PART("4DC98CBA-6257-4E26-A454-A53F85BC234C")
#define SHEET_BEGIN "###VARIOUS-CONTENTS-BEGIN###"
#define SHEET_END "###VARIOUS-CONTENTS-END###"
#define PICTURE_BEGIN "###BITMAP-DATA-BEGIN###"
#define PICTURE_END "###BITMAP-DATA-END###"

static const char *const SHEET_NAMES[KK_PSGG_N_SHEETS + 1] = {
    [KK_PSGG_STATE_TEMPLATE] = "template-statefunc",
    [KK_PSGG_FILE_TEMPLATE] = "template-source",
    [KK_PSGG_SETTINGS] = "setting.ini",
    [KK_PSGG_CONFIG] = "config",
    [KK_PSGG_HELP] = "help",
    [KK_PSGG_ITEMS_INFO] = "itemsinfo",
};

typedef struct {
    KkPsgg *psgg;
    KkSlice text;
    KkDiagnostics *diagnostics;
} Reader;

static gsize
offset_of(const Reader *reader, const char *place)
{
    return (gsize)(place - reader->text.start);
}

static gboolean
fail(const Reader *reader, const char *place, const char *message)
{
    kk_error_at(reader->diagnostics, reader->psgg->source, offset_of(reader, place), 0, "%s",
                message);
    return FALSE;
}

/* The first line of @text that starts with @prefix, or the end of @text. */
static const char *
find_line(KkSlice text, const char *prefix)
{
    for (KkSlice rest = text; (rest.start = kk_slice_find(rest, prefix)); rest.start++) {
        if (rest.start == text.start || rest.start[-1] == '\n')
            return rest.start;
    }
    return text.end;
}

/* What follows @key on the first line that starts with it. */
static KkSlice
find_key(KkSlice text, const char *key)
{
    KkSlice line = {text.end, text.end};
    text.start = find_line(text, key);
    if (!kk_slice_is_empty(text)) {
        text.start += strlen(key);
        kk_slice_cut(&text, '\n', &line);
    }
    return kk_slice_trim(line);
}

static gboolean
read_ini(const Reader *reader, KkPsggIni *ini, KkSlice text, gsize offset)
{
    KkPsggValue key;
    if (kk_psgg_ini_read(ini, text, reader->psgg->source, offset, &key))
        return TRUE;
    kk_error_at(reader->diagnostics, key.source, key.offset, strlen(key.text),
                _("the key '%s' is set twice"), key.text);
    return FALSE;
}

static gboolean
read_table(const Reader *reader, KkSlice part)
{
    g_autoptr(KkPsggIni) ini = kk_psgg_ini_new();
    if (!read_ini(reader, ini, part, offset_of(reader, part.start)))
        return FALSE;
    if (!kk_psgg_ini_get(ini, NULL, "nameid_list").source)
        return fail(reader, part.start, _("the table has no 'nameid_list'"));
    reader->psgg->table = kk_psgg_table_new(g_steal_pointer(&ini));
    return TRUE;
}

static gboolean
store_sheet(const Reader *reader, KkSlice name, KkSlice text)
{
    g_autofree char *word = kk_slice_dup(name);
    int index = kk_word_index(word, SHEET_NAMES);
    KkSource *source = reader->psgg->source;
    if (index < 0) {
        kk_diagnostic_suggest(kk_error_at(reader->diagnostics, source,
                                          offset_of(reader, name.start), kk_slice_length(name),
                                          _("unknown sheet '%s'"), word),
                              kk_nearest_word(word, SHEET_NAMES));
        return FALSE;
    }
    if (reader->psgg->sheets[index].source)
        return fail(reader, name.start, _("there is already a sheet of this name"));
    reader->psgg->sheets[index] =
        (KkPsggValue){kk_slice_dup(text), source, offset_of(reader, text.start)};
    return TRUE;
}

static gboolean
read_sheet(const Reader *reader, KkSlice part)
{
    const char *begin = kk_slice_find(part, SHEET_BEGIN);
    const char *end =
        begin ? kk_slice_find((KkSlice){begin + strlen(SHEET_BEGIN), part.end}, SHEET_END) : NULL;
    if (!end)
        return fail(reader, begin ? begin : part.start,
                    _("this sheet is not complete; the file may have been cut off"));
    KkSlice name = find_key((KkSlice){part.start, begin}, "sheet=");
    if (kk_slice_is_empty(name))
        return fail(reader, part.start, _("this sheet has no name"));
    KkSlice after = kk_slice_trim((KkSlice){end + strlen(SHEET_END), part.end});
    if (kk_slice_starts_with(after, "-"))
        return fail(reader, after.start, _("this line opens no part of a StateGo file"));
    return store_sheet(reader, name, kk_slice_trim((KkSlice){begin + strlen(SHEET_BEGIN), end}));
}

static gboolean
read_pictures(const Reader *reader, KkSlice rest)
{
    for (const char *begin; (begin = kk_slice_find(rest, PICTURE_BEGIN));) {
        KkSlice hash = find_key((KkSlice){rest.start, begin}, "hash=");
        rest.start = begin + strlen(PICTURE_BEGIN);
        const char *end = kk_slice_find(rest, PICTURE_END);
        if (!end)
            return fail(reader, begin,
                        _("this picture is not complete; the file may have been cut off"));
        g_hash_table_insert(reader->psgg->pictures, kk_slice_dup(hash),
                            kk_slice_dup(kk_slice_trim((KkSlice){rest.start, end})));
        rest.start = end + strlen(PICTURE_END);
    }
    return TRUE;
}

static gboolean
read_later_parts(const Reader *reader, KkSlice rest)
{
    gboolean sound = TRUE;
    while (sound && !kk_slice_is_empty(rest)) {
        KkSlice part = {rest.start, find_line((KkSlice){rest.start + 1, rest.end}, OPENING)};
        if (kk_slice_starts_with(part, SHEET_PART))
            sound = read_sheet(reader, part);
        else if (kk_slice_starts_with(part, PICTURES_PART))
            sound = read_pictures(reader, part);
        else
            sound = fail(reader, part.start, _("this line opens no part of a StateGo file"));
        rest.start = part.end;
    }
    return sound;
}

static gboolean
refuse_for_no_table(const Reader *reader, const char *place)
{
    KkPsggValue version = kk_psgg_ini_get(reader->psgg->header, NULL, "version");
    if (g_str_equal(version.text, "1.0"))
        return fail(reader, reader->text.start + version.offset,
                    _("this file has no table, and only points at a spreadsheet; open it in "
                      "StateGo, which can upgrade it"));
    return fail(reader, version.source ? place : reader->text.start,
                _("this file has no table: it is cut off, or is not a StateGo file"));
}

static gboolean
read_container(const Reader *reader)
{
    KkPsgg *psgg = reader->psgg;
    KkSlice header = {reader->text.start, find_line(reader->text, OPENING)};
    KkSlice rest = {header.end, reader->text.end};
    g_autoptr(KkDiagnostics) unheard = kk_diagnostics_new();
    if (!kk_slice_starts_with(rest, TABLE_PART)) {
        read_ini(&(Reader){psgg, reader->text, unheard}, psgg->header, header, 0);
        return refuse_for_no_table(reader, rest.start);
    }
    KkSlice table = {rest.start, find_line(rest, SHEET_PART)};
    if (table.end == rest.end)
        return fail(reader, rest.end,
                    _("no sheet follows the table; the file may have been cut off"));
    rest.start = table.end;
    if (!read_ini(reader, psgg->header, header, 0) || !read_table(reader, table) ||
        !read_later_parts(reader, rest))
        return FALSE;

    KkPsggValue settings = psgg->sheets[KK_PSGG_SETTINGS];
    KkPsggValue config = psgg->sheets[KK_PSGG_CONFIG];
    return read_ini(reader, psgg->settings, kk_slice(settings.text), settings.offset) &&
           read_ini(reader, psgg->config, kk_slice(config.text), config.offset);
}

KkPsgg *
kk_psgg_parse(const char *path, const char *bytes, gsize length, KkDiagnostics *diagnostics)
{
    g_autoptr(GString) text = kk_input_decode_verbatim(path, bytes, length, diagnostics);
    if (!text)
        return NULL;
    g_autoptr(KkPsgg) psgg = g_new0(KkPsgg, 1);
    psgg->source = kk_psgg_source_new(path, kk_slice_of_string(text));
    psgg->header = kk_psgg_ini_new();
    psgg->settings = kk_psgg_ini_new();
    psgg->config = kk_psgg_ini_new();
    psgg->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int i = 0; i < KK_PSGG_N_SHEETS; i++)
        psgg->sheets[i].text = "";
    Reader reader = {psgg, kk_slice_of_string(text), diagnostics};
    return read_container(&reader) ? g_steal_pointer(&psgg) : NULL;
}

KkPsgg *
kk_psgg_read(const char *path, KkDiagnostics *diagnostics)
{
    g_autoptr(GString) bytes = kk_input_read_bytes(path, diagnostics);
    return bytes ? kk_psgg_parse(path, bytes->str, bytes->len, diagnostics) : NULL;
}

void
kk_psgg_free(KkPsgg *psgg)
{
    for (int i = 0; i < KK_PSGG_N_SHEETS; i++) {
        if (psgg->sheets[i].source)
            g_free((char *)psgg->sheets[i].text);
    }
    g_hash_table_unref(psgg->pictures);
    g_clear_pointer(&psgg->table, kk_psgg_table_free);
    kk_psgg_ini_free(psgg->config);
    kk_psgg_ini_free(psgg->settings);
    kk_psgg_ini_free(psgg->header);
    kk_source_unref(psgg->source);
    g_free(psgg);
}

gboolean
kk_psgg_is_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && g_ascii_strcasecmp(extension, ".psgg") == 0;
}

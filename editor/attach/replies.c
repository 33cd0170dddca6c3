#include "attach/replies.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

/* Far beyond any real game. They bound what nonsense can cost. */
enum {
    MOST_LINE_BYTES = 1 << 16,
    MOST_VIEW_BYTES = 1 << 22,
    MOST_FRAMES = 256,
    MOST_NAME_BYTES = 1024,
    MOST_TEXT_CHARACTERS = 200,
    MOST_WORDS = 5, /* that any known line has */
};

struct KkReplyReader {
    KkReplyHandler handle;
    gpointer data;
    GString *line;
    gboolean skipping; /* the rest of a line that is too long */
    KkSnapshot *view;  /* whose "end" has not come yet */
    gsize view_bytes;
};

static void
clear_view(gpointer data)
{
    KkSnapshot *view = data;
    g_array_unref(view->moves);
    g_array_unref(view->frames);
    g_hash_table_unref(view->values);
    g_string_chunk_free(view->text);
}

KkSnapshot *
kk_snapshot_ref(KkSnapshot *view)
{
    return g_rc_box_acquire(view);
}

void
kk_snapshot_unref(KkSnapshot *view)
{
    g_rc_box_release_full(view, clear_view);
}

static gboolean
is_name(const char *word)
{
    return strlen(word) <= MOST_NAME_BYTES && kk_is_name(word);
}

static gboolean
read_count(const char *word, gint64 least, gint64 *count)
{
    return g_ascii_string_to_signed(word, 10, least, G_MAXINT64, count, NULL);
}

static gboolean
read_run_state(const char *word, KkRunState *run)
{
    int index = kk_word_index(word, (const char *const[]){"running", "paused", "done", NULL});
    *run = (KkRunState)MAX(index, 0);
    return index >= 0;
}

/* NULL unless @word is a string. */
static char *
dup_string(const char *word)
{
    gsize length = strlen(word);
    if (length < 2 || word[0] != '"' || word[length - 1] != '"')
        return NULL;
    g_autofree char *bytes = g_uri_unescape_segment(word + 1, word + length - 1, NULL);
    return bytes ? g_utf8_make_valid(bytes, -1) : NULL;
}

static char *
dup_short_line(const char *word)
{
    g_autofree char *text = dup_string(word);
    if (!text)
        return NULL;
    GString *line = g_string_new(NULL);
    const char *next = text;
    for (int i = 0; *next && i < MOST_TEXT_CHARACTERS; i++, next = g_utf8_next_char(next)) {
        gunichar c = g_utf8_get_char(next);
        g_string_append_unichar(line, kk_is_unprintable(c) || g_unichar_iscntrl(c) ? ' ' : c);
    }
    g_string_append(line, *next ? "…" : "");
    return g_string_free(line, FALSE);
}

static gboolean
read_float(const char *word, double *number)
{
    int odd = kk_word_index(word, (const char *const[]){"inf", "-inf", "nan", NULL});
    if (odd >= 0)
        *number = (double[]){INFINITY, -INFINITY, NAN}[odd];
    return odd >= 0 || kk_parse_float(word, number);
}

static gboolean
read_value(KkSnapshot *view, const char *word, KkScalar *value)
{
    g_autofree char *text = dup_string(word);
    double number = 0;
    if (text)
        *value = kk_string(g_string_chunk_insert(view->text, text));
    else if (kk_scalar_parse(KK_TYPE_INT, word, value) ||
             kk_scalar_parse(KK_TYPE_BOOL, word, value))
        return TRUE;
    else if (read_float(word, &number))
        *value = kk_float(number);
    else
        return FALSE;
    return TRUE;
}

static void
deliver(KkReplyReader *reader, KkReply reply)
{
    reader->handle(&reply, reader->data);
}

/* Each of these gets the words after the first, and "" for those that are missing. */

static void
read_hello(KkReplyReader *reader, const char *const *words)
{
    KkReply reply = {KK_REPLY_HELLO, .machine = words[1], .fingerprint = words[2],
                     .language = is_name(words[3]) ? words[3] : ""};
    g_clear_pointer(&reader->view, kk_snapshot_unref);
    if (kk_parse_int(words[0], &reply.version) && is_name(reply.machine))
        deliver(reader, reply);
}

static void
read_instance(KkReplyReader *reader, const char *const *words)
{
    g_autofree char *label = dup_short_line(words[3]);
    KkReply reply = {KK_REPLY_INSTANCE, .state = words[2], .text = label ? label : ""};
    if (read_count(words[0], 1, &reply.id) && read_run_state(words[1], &reply.run) &&
        is_name(reply.state))
        deliver(reader, reply);
}

static void
read_beat(KkReplyReader *reader, const char *const *words G_GNUC_UNUSED)
{
    deliver(reader, (KkReply){.kind = KK_REPLY_BEAT});
}

static void
read_hit(KkReplyReader *reader, const char *const *words)
{
    KkReply reply = {KK_REPLY_HIT, .state = words[1]};
    if (read_count(words[0], 1, &reply.id) && is_name(reply.state))
        deliver(reader, reply);
}

static void
read_error(KkReplyReader *reader, const char *const *words)
{
    g_autofree char *reason = dup_short_line(words[0]);
    if (reason)
        deliver(reader, (KkReply){KK_REPLY_ERROR, .text = reason});
}

static void
read_bye(KkReplyReader *reader, const char *const *words G_GNUC_UNUSED)
{
    deliver(reader, (KkReply){.kind = KK_REPLY_BYE});
}

static void
read_view(KkReplyReader *reader, const char *const *words)
{
    KkSnapshot view = {0};
    g_clear_pointer(&reader->view, kk_snapshot_unref);
    if (!read_count(words[0], 1, &view.id) || !read_run_state(words[1], &view.run) ||
        !read_count(words[2], 0, &view.tick))
        return;
    view.moves = g_array_new(FALSE, FALSE, sizeof(KkSnapshotMove));
    view.frames = g_array_new(FALSE, FALSE, sizeof(KkSnapshotFrame));
    view.values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    view.text = g_string_chunk_new(MOST_NAME_BYTES);
    reader->view = g_rc_box_dup(sizeof view, &view);
    reader->view_bytes = 0;
}

static void
read_enter(KkReplyReader *reader, const char *const *words)
{
    KkSnapshot *view = reader->view;
    KkSnapshotMove move = {0};
    gboolean is_start = g_str_equal(words[1], "-");
    if (!read_count(words[0], 0, &move.tick) || !(is_start || is_name(words[1])) ||
        !is_name(words[2]))
        return;
    move.from = is_start ? NULL : g_string_chunk_insert(view->text, words[1]);
    move.to = g_string_chunk_insert(view->text, words[2]);
    g_array_append_val(view->moves, move);
}

static void
read_frame(KkReplyReader *reader, const char *const *words)
{
    KkSnapshot *view = reader->view;
    if (!is_name(words[0]) || view->frames->len == MOST_FRAMES)
        return;
    KkSnapshotFrame frame = {.state = g_string_chunk_insert(view->text, words[0])};
    if (!kk_parse_int(words[1], &frame.ticks))
        frame.ticks = -1;
    if (!kk_parse_float(words[2], &frame.elapsed))
        frame.elapsed = -1;
    g_array_append_val(view->frames, frame);
}

static void
read_named_value(KkReplyReader *reader, const char *const *words)
{
    KkSnapshot *view = reader->view;
    KkScalar value;
    if (is_name(words[0]) && read_value(view, words[1], &value))
        g_hash_table_insert(view->values, g_string_chunk_insert(view->text, words[0]),
                            g_memdup2(&value, sizeof value));
}

static void
read_end(KkReplyReader *reader, const char *const *words G_GNUC_UNUSED)
{
    g_autoptr(KkSnapshot) view = g_steal_pointer(&reader->view);
    deliver(reader, (KkReply){KK_REPLY_VIEW, .view = view});
}

static const struct {
    const char *word;
    void (*read)(KkReplyReader *reader, const char *const *words);
    gboolean is_part_of_view;
} LINES[] = {
    {"hello", read_hello, FALSE},    {"instance", read_instance, FALSE},
    {"beat", read_beat, FALSE},      {"hit", read_hit, FALSE},
    {"error", read_error, FALSE},    {"bye", read_bye, FALSE},
    {"view", read_view, FALSE},      {"enter", read_enter, TRUE},
    {"frame", read_frame, TRUE},     {"param", read_named_value, TRUE},
    {"var", read_named_value, TRUE}, {"end", read_end, TRUE},
};

static void
read_line(KkReplyReader *reader)
{
    GString *line = reader->line;
    gsize length = line->len - (line->len > 0 && line->str[line->len - 1] == '\r');
    g_autofree char *text = g_utf8_make_valid(line->str, (gssize)length);
    const char *words[MOST_WORDS];
    char *rest = text;
    for (int i = 0; i < MOST_WORDS; i++) {
        words[i] = rest;
        rest += strcspn(rest, " ");
        if (*rest)
            *rest++ = '\0';
    }
    reader->view_bytes += line->len;
    if (reader->view_bytes > MOST_VIEW_BYTES)
        g_clear_pointer(&reader->view, kk_snapshot_unref);
    for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
        if (g_str_equal(words[0], LINES[i].word) && (reader->view || !LINES[i].is_part_of_view))
            LINES[i].read(reader, words + 1);
    }
}

void
kk_reply_reader_feed(KkReplyReader *reader, const char *bytes, gsize length)
{
    while (length > 0) {
        const char *end = memchr(bytes, '\n', length);
        gsize piece = end ? (gsize)(end - bytes) : length;
        reader->skipping = reader->skipping || reader->line->len + piece > MOST_LINE_BYTES;
        if (!reader->skipping)
            g_string_append_len(reader->line, bytes, (gssize)piece);
        if (!end)
            return;
        if (!reader->skipping)
            read_line(reader);
        g_string_truncate(reader->line, 0);
        reader->skipping = FALSE;
        bytes = end + 1;
        length -= piece + 1;
    }
}

KkReplyReader *
kk_reply_reader_new(KkReplyHandler handle, gpointer data)
{
    KkReplyReader *reader = g_new(KkReplyReader, 1);
    *reader = (KkReplyReader){.handle = handle, .data = data, .line = g_string_new(NULL)};
    return reader;
}

void
kk_reply_reader_free(KkReplyReader *reader)
{
    g_clear_pointer(&reader->view, kk_snapshot_unref);
    g_string_free(reader->line, TRUE);
    g_free(reader);
}

#include "base/input.h"

#include "base/bounds.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_BYTES ((gsize)KK_MAX_FILE_MIB * KK_MIB)

enum {
    READ_SIZE = 64 * 1024,
    MAX_DECLARATION_LENGTH = 200
};

/* Most files are all ASCII, which is far quicker to confirm. */
static gboolean
is_utf8(const GString *bytes, const char **fault)
{
    return (kk_is_ascii(bytes->str, bytes->len) && !memchr(bytes->str, '\0', bytes->len)) ||
           g_utf8_validate_len(bytes->str, bytes->len, fault);
}

static gboolean
starts_with(const GString *bytes, const char *prefix, gsize length)
{
    return bytes->len >= length && memcmp(bytes->str, prefix, length) == 0;
}

/* Removes a byte order mark. Returns the encoding if the first bytes give it away. */
static const char *
take_unicode_signature(GString *bytes)
{
    static const struct {
        const char *mark;
        gsize length;
        const char *encoding;
    } marks[] = {
        {"\xEF\xBB\xBF", 3, "UTF-8"},    {"\xFF\xFE\0\0", 4, "UTF-32LE"},
        {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
        {"\xFE\xFF", 2, "UTF-16BE"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (starts_with(bytes, marks[i].mark, marks[i].length)) {
            g_string_erase(bytes, 0, (gssize)marks[i].length);
            return marks[i].encoding;
        }
    }
    const char *b = bytes->str;
    if (bytes->len >= 4 && g_ascii_isprint(b[0]) && !b[1] && b[2] && !b[3])
        return "UTF-16LE";
    if (bytes->len >= 4 && !b[0] && g_ascii_isprint(b[1]) && !b[2] && b[3])
        return "UTF-16BE";
    return NULL;
}

/* NULL if the declaration names no encoding that could have been used to write it. */
static char *
dup_declared_encoding(const GString *bytes)
{
    g_autofree char *head = g_strndup(bytes->str, MAX_DECLARATION_LENGTH);
    head[strcspn(head, ">")] = '\0';
    const char *name = g_str_has_prefix(head, "<?xml") ? strstr(head, "encoding") : NULL;
    name = name ? strpbrk(name, "\"'") : NULL;
    if (!name)
        return NULL;

    g_autofree char *encoding = g_ascii_strup(name + 1, (gssize)strcspn(name + 1, "\"'"));
    if (g_str_has_prefix(encoding, "UTF"))
        return NULL;

    /* What people call Shift_JIS is Windows' variant. iconv's own turns '\' into a yen sign. */
    static const char *const shift_jis[] = {"SHIFT_JIS", "SHIFT-JIS", "SJIS",
                                            "X-SJIS",    "MS_KANJI",  NULL};
    return g_strv_contains(shift_jis, encoding) ? g_strdup("CP932") : g_steal_pointer(&encoding);
}

/* Japanese has runs of two-byte characters; accented Latin letters stand between ASCII ones. */
static gboolean
looks_like_shift_jis(const GString *bytes)
{
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", "CP932", NULL, NULL, NULL);
    guint run = 0;
    for (const char *p = text; p && *p && run < 2; p = g_utf8_next_char(p))
        run = g_unichar_iswide(g_utf8_get_char(p)) ? run + 1 : 0;
    return run == 2;
}

static gsize
ascii_prefix_length(const char *text)
{
    gsize length = 0;
    while (text[length] && (guchar)text[length] < 0x80)
        length++;
    return length;
}

/* Text with UTF-8 characters ahead of its first fault is damaged, not in another encoding. */
static const char *
guess_legacy_encoding(const GString *bytes)
{
    const char *fault = NULL;
    if (is_utf8(bytes, &fault) || memchr(bytes->str, '\0', bytes->len))
        return NULL;
    if (looks_like_shift_jis(bytes))
        return "CP932";
    return fault == bytes->str + ascii_prefix_length(bytes->str) ? "WINDOWS-1252" : NULL;
}

static gsize
unify_line_ends(char *text, gsize length)
{
    char *to = memchr(text, '\r', length);
    if (!to)
        return length;
    for (const char *from = to; from < text + length; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    return (gsize)(to - text);
}

static KkSource *
new_source(const char *path, char *text, gsize length)
{
    return kk_source_new_take(path, text, unify_line_ends(text, length));
}

/* @good is the text ahead of the fault. */
static void
report_bad_bytes(const char *path, const char *good, gsize length, const char *message,
                 KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) source = new_source(path, g_strndup(good, length), length);
    kk_error_at(diagnostics, source, source->length, 0, "%s", message);
}

static gboolean
convert(const char *path, GString *bytes, const char *encoding, KkDiagnostics *diagnostics)
{
    gsize length = 0;
    gsize n_read = 0;
    g_autofree char *text =
        g_convert(bytes->str, (gssize)bytes->len, "UTF-8", encoding, &n_read, &length, NULL);
    if (text && n_read == bytes->len) {
        g_string_append_len(g_string_truncate(bytes, 0), text, (gssize)length);
        return TRUE;
    }
    /* Even no bytes at all fail to convert if the encoding is unknown. */
    g_autofree char *good =
        g_convert(bytes->str, (gssize)n_read, "UTF-8", encoding, NULL, NULL, NULL);
    g_autofree char *message = good ? g_strdup_printf(_("the text here is not valid %s"), encoding)
                                    : g_strdup_printf(_("unknown encoding '%s'"), encoding);
    report_bad_bytes(path, good ? good : "", good ? strlen(good) : 0, message, diagnostics);
    return FALSE;
}

static gboolean
validate(const char *path, const GString *bytes, KkDiagnostics *diagnostics)
{
    const char *fault = NULL;
    if (is_utf8(bytes, &fault))
        return TRUE;
    const char *message = memchr(bytes->str, '\0', bytes->len)
                              ? _("this is a binary file, not text")
                              : _("the text here is not valid UTF-8; save the file as UTF-8");
    report_bad_bytes(path, bytes->str, (gsize)(fault - bytes->str), message, diagnostics);
    return FALSE;
}

static void
report_too_large(const char *path, KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) source = kk_source_new(path, "");
    kk_error_at(diagnostics, source, 0, 0, _("the file is larger than the limit of %d MiB"),
                KK_MAX_FILE_MIB);
}

/* An editor that saves a file as UTF-8 leaves its declaration as it was. Text in a legacy encoding
 * is hardly ever valid UTF-8 by chance. */
static gboolean
is_utf8_beyond_ascii(const GString *bytes)
{
    return !kk_is_ascii(bytes->str, bytes->len) &&
           g_utf8_validate_len(bytes->str, bytes->len, NULL);
}

static void
warn_of_encoding(const char *path, const GString *text, const char *message,
                 KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) source = new_source(path, g_strdup(text->str), text->len);
    kk_warning_at(diagnostics, "encoding", source, ascii_prefix_length(source->text), "%s",
                  message);
}

static gboolean
make_utf8(const char *path, GString *bytes, KkInputKind kind, KkDiagnostics *diagnostics)
{
    if (bytes->len > MAX_BYTES) {
        report_too_large(path, diagnostics);
        return FALSE;
    }
    g_autofree char *declared = NULL;
    const char *guessed = NULL;
    const char *encoding = take_unicode_signature(bytes);
    if (!encoding && kind == KK_INPUT_XML)
        encoding = declared = dup_declared_encoding(bytes);
    else if (!encoding)
        encoding = guessed = guess_legacy_encoding(bytes);
    if (declared && is_utf8_beyond_ascii(bytes))
        encoding = NULL;

    if (encoding && !g_str_equal(encoding, "UTF-8") && !convert(path, bytes, encoding, diagnostics))
        return FALSE;
    if (!validate(path, bytes, diagnostics))
        return FALSE;

    if (guessed) {
        g_autofree char *message =
            g_strdup_printf(_("the file is not UTF-8, and was read as %s"),
                            g_str_equal(guessed, "CP932") ? "Shift_JIS" : "Windows-1252");
        warn_of_encoding(path, bytes, message, diagnostics);
    } else if (declared && !encoding) {
        warn_of_encoding(
            path, bytes,
            _("the file declares another encoding, but is UTF-8, and was read as that"),
            diagnostics);
    }
    return TRUE;
}

/* Frees @bytes. */
static KkSource *
decode(const char *path, GString *bytes, KkInputKind kind, KkDiagnostics *diagnostics)
{
    g_autoptr(GString) owned = bytes;
    if (!make_utf8(path, bytes, kind, diagnostics))
        return NULL;
    gsize length = bytes->len;
    return new_source(path, g_string_free(g_steal_pointer(&owned), FALSE), length);
}

GString *
kk_input_decode_verbatim(const char *path, const char *bytes, gsize length,
                         KkDiagnostics *diagnostics)
{
    g_autoptr(GString) text = g_string_new_len(bytes, (gssize)length);
    return make_utf8(path, text, KK_INPUT_PLAIN, diagnostics) ? g_steal_pointer(&text) : NULL;
}

KkSource *
kk_input_decode(const char *path, const char *bytes, gsize length, KkInputKind kind,
                KkDiagnostics *diagnostics)
{
    return decode(path, g_string_new_len(bytes, (gssize)length), kind, diagnostics);
}

/* Stops just past the limit, since a pipe or a device may never end. Sets errno on failure. */
static GString *
read_all(int fd, gsize expected)
{
    g_autoptr(GString) bytes = g_string_sized_new(expected + 1);
    while (bytes->len <= MAX_BYTES) {
        gsize done = bytes->len;
        /* One byte is enough to find that a file ends where it should. */
        gsize wanted = done < expected ? expected - done : done == expected ? 1 : READ_SIZE;
        g_string_set_size(bytes, done + wanted);
        gssize count = read(fd, bytes->str + done, wanted);
        g_string_truncate(bytes, done + (gsize)MAX(count, 0));
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return NULL;
    }
    return g_steal_pointer(&bytes);
}

GString *
kk_input_read_bytes(const char *path, KkDiagnostics *diagnostics)
{
    struct stat status;
    GString *bytes = NULL;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    gboolean opened = fd >= 0 && fstat(fd, &status) == 0;
    if (opened && (guint64)status.st_size > MAX_BYTES) {
        report_too_large(path, diagnostics);
    } else {
        bytes = opened ? read_all(fd, (gsize)status.st_size) : NULL;
        if (!bytes)
            kk_error_in_file(diagnostics, path, _("cannot read the file: %s"), g_strerror(errno));
    }
    if (fd >= 0)
        close(fd);
    return bytes;
}

KkSource *
kk_input_read(const char *path, KkInputKind kind, KkDiagnostics *diagnostics)
{
    GString *bytes = kk_input_read_bytes(path, diagnostics);
    return bytes ? decode(path, bytes, kind, diagnostics) : NULL;
}

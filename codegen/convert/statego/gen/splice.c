/* Marks are sought in the decoded text, but what lies outside the regions is copied from the bytes,
 * so it survives even if it is not valid in the encoding. */
#include "convert/statego/gen/splice.h"

#include "base/bounds.h"
#include "convert/statego/gen/edit-mark.h"
#include "convert/statego/gen/encoding.h"
#include "convert/statego/gen/file-text.h"
#include "convert/statego/gen/files.h"
#include "convert/statego/gen/macros.h"
#include "convert/statego/gen/paths.h"

#include <string.h>

#define INDENT_OPENING "indent("

enum {
    FIRST_INDENT = 4,
    MAX_INDENT = 10000,
};

typedef struct {
    KkSlice text;
    KkSlice bytes;
} Line;

typedef struct {
    KkPsggJob *job;
    const char *name; /* as the setting has it */
    const char *start_mark;
    const char *end_mark;
    KkPsggValue file;
    const char *encoding; /* of the bytes below */
    const char *line_end;
    KkSlice text_left;
    KkSlice bytes_left;
    gsize indent;
    GString *result; /* in which every line has its end */
} Splicer;

/* In a CRLF file, a lone LF is no line break. */
static gboolean
cut_line(const Splicer *splicer, KkSlice *rest, KkSlice *line)
{
    if (!kk_slice_cut(rest, splicer->line_end[0], line))
        return FALSE;
    *line = kk_slice_strip(*line, "\r\n");
    return TRUE;
}

static gboolean
read_line(Splicer *splicer, Line *line)
{
    return cut_line(splicer, &splicer->text_left, &line->text) &&
           cut_line(splicer, &splicer->bytes_left, &line->bytes);
}

static void
write_line(const Splicer *splicer, KkSlice bytes)
{
    g_string_append(kk_slice_append(splicer->result, bytes), splicer->line_end);
}

static KkPsggOrigin
origin_of(const Splicer *splicer, const char *place)
{
    return (KkPsggOrigin){splicer->file.source, (gsize)(place - splicer->file.text), 0};
}

static void
take_indent(GString *text, gsize *indent)
{
    KkSlice rest = kk_slice_of_string(text);
    for (const char *start; (start = kk_slice_find(rest, INDENT_OPENING));) {
        gsize number = 0;
        rest.start = start + strlen(INDENT_OPENING);
        const char *close = kk_slice_read_number(rest, &number);
        if (close && *close == ')') {
            g_autofree char *form = kk_slice_dup((KkSlice){start, close + 1});
            g_string_replace(text, form, "", 0);
            *indent = number;
            return;
        }
    }
}

/* @tail is what follows the start mark. NULL if it has no command. */
static char *
dup_command(KkSlice tail, gsize *indent)
{
    g_autoptr(GString) text = kk_slice_append(g_string_new(NULL), tail);
    take_indent(text, indent);
    KkSlice command = kk_slice_trim_right(kk_slice_of_string(text));
    command.start = kk_slice_find_char(command, '$');
    gboolean is_closed = command.start && kk_slice_length(command) > 1 && command.end[-1] == '$';
    return is_closed ? kk_slice_dup(command) : NULL;
}

/* Starts at NULL if the line has no start mark. */
static KkSlice
find_tail(const Splicer *splicer, KkSlice line)
{
    const char *mark = kk_slice_find(line, splicer->start_mark);
    return (KkSlice){mark ? mark + strlen(splicer->start_mark) : NULL, line.end};
}

/* If a region has lost its end mark, it runs on to that of the next, over the user's code. */
static gboolean
check_old_line(const Splicer *splicer, KkSlice line, const GString *code, KkPsggOrigin opening)
{
    gsize indent = 0;
    KkSlice tail = find_tail(splicer, line);
    g_autofree char *command = tail.start ? dup_command(tail, &indent) : NULL;
    if (!command || splicer->job->run->force || strstr(code->str, splicer->start_mark))
        return TRUE;
    return kk_psgg_fail(
        splicer->job, opening,
        "this region has no '%s' before the next one starts on line %u; add it, "
        "or use --force to replace all that lies between",
        splicer->end_mark,
        kk_source_get_line(splicer->file.source, origin_of(splicer, line.start).offset));
}

static gboolean
skip_old_code(Splicer *splicer, const GString *code, KkPsggOrigin opening, Line *closing)
{
    while (read_line(splicer, closing)) {
        if (kk_slice_find(closing->text, splicer->end_mark))
            return TRUE;
        if (!check_old_line(splicer, closing->text, code, opening))
            return FALSE;
    }
    return kk_psgg_fail(splicer->job, opening, "no '%s' closes this region", splicer->end_mark);
}

static gboolean
write_code(const Splicer *splicer, const GString *code, KkPsggOrigin origin)
{
    if (strstr(code->str, splicer->end_mark))
        return kk_psgg_fail(splicer->job, origin,
                            "the code for this region holds '%s', so the next run would end the "
                            "region there",
                            splicer->end_mark);
    g_autoptr(GString) lines = g_string_sized_new(code->len);
    KkSlice rest = kk_slice_of_string(code);
    for (KkSlice line; cut_line(splicer, &rest, &line);)
        g_string_append(kk_slice_append(lines, line), splicer->line_end);
    kk_psgg_job_encode(splicer->job, splicer->result, kk_slice_of_string(lines), splicer->encoding,
                       origin);
    return splicer->result->len <= (gsize)KK_MAX_FILE_MIB * KK_MIB ||
           kk_psgg_fail(splicer->job, origin, "the file would be larger than the limit of %d MiB",
                        KK_MAX_FILE_MIB);
}

static gboolean
replace_region(Splicer *splicer, KkSlice tail)
{
    KkPsggJob *job = splicer->job;
    KkPsggOrigin origin = origin_of(splicer, tail.start);
    g_autofree char *command = dup_command(tail, &splicer->indent);
    if (!command)
        return kk_psgg_fail(
            job, origin, "this start mark has no command, such as $/^S_/$, at the end of its line");
    if (splicer->indent > MAX_INDENT)
        return kk_psgg_fail(job, origin, "the indent is larger than the limit of %d", MAX_INDENT);

    KkPsggValue template = {command, origin.source, origin.offset};
    g_autoptr(GString) code = kk_psgg_expand_file(job, template, splicer->indent, splicer->name);
    Line closing;
    if (!code || !kk_psgg_mark_lines(job, code, origin) ||
        !skip_old_code(splicer, code, origin, &closing) || !write_code(splicer, code, origin))
        return FALSE;
    write_line(splicer, closing.bytes);
    return TRUE;
}

static gboolean
replace_regions(Splicer *splicer)
{
    for (Line line; read_line(splicer, &line);) {
        write_line(splicer, line.bytes);
        KkSlice tail = find_tail(splicer, line.text);
        if (tail.start && !replace_region(splicer, tail))
            return FALSE;
    }
    g_string_truncate(splicer->result, splicer->result->len - strlen(splicer->line_end));
    return TRUE;
}

/* UTF-16 cannot be cut at bytes, so its UTF-8 stands in for them. */
static gboolean
rewrite_output(Splicer *splicer, KkPsggOutput *output, const char *encoding)
{
    gboolean is_wide = kk_psgg_is_wide(encoding);
    gssize fault = -1;
    g_autoptr(GString) narrow =
        is_wide ? kk_psgg_decode(kk_slice_of_string(output->bytes), encoding, &fault) : NULL;
    g_autoptr(GString) result = g_string_sized_new(output->bytes->len);
    splicer->encoding = is_wide ? "UTF-8" : encoding;
    splicer->line_end = strstr(splicer->file.text, "\r\n") ? "\r\n" : "\n";
    splicer->text_left = kk_slice(splicer->file.text);
    splicer->bytes_left = kk_slice_of_string(is_wide ? narrow : output->bytes);
    splicer->indent = FIRST_INDENT;
    splicer->result = result;
    if (kk_slice_starts_with(splicer->bytes_left, KK_PSGG_BOM)) {
        g_string_append(result, KK_PSGG_BOM);
        splicer->bytes_left.start += strlen(KK_PSGG_BOM);
    }
    if (!replace_regions(splicer))
        return FALSE;
    kk_psgg_encode(g_string_truncate(output->bytes, 0), kk_slice_of_string(result),
                   is_wide ? encoding : "UTF-8");
    return TRUE;
}

static gboolean
splice_output(Splicer *splicer, KkPsggOutput *output, const char *encoding, gssize fault)
{
    KkPsggJob *job = splicer->job;
    KkPsggOrigin top = kk_psgg_origin(splicer->file);
    KkPsggOrigin at_fault = {top.source, (gsize)MAX(fault, 0), 0};
    if (!strchr(splicer->file.text, '\n'))
        return kk_psgg_fail(job, top, "the source file has no line end");
    if (!strstr(splicer->file.text, splicer->start_mark)) {
        kk_psgg_warn(job, "statego-no-region", top, "the file has no '%s', so it gets no code",
                     splicer->start_mark);
        return TRUE;
    }
    if (fault >= 0 && kk_psgg_is_wide(encoding))
        return kk_psgg_fail(job, at_fault, "the text here is not valid %s", encoding);
    if (fault >= 0)
        kk_psgg_warn(job, "encoding", at_fault,
                     "the text here is not valid %s; it is kept, but check 'src_enc'", encoding);
    return rewrite_output(splicer, output, encoding);
}

/* The first file also gives its macros to the job. */
static gboolean
splice_file(Splicer *splicer, KkPsggValue name, const char *encoding)
{
    KkPsggJob *job = splicer->job;
    g_autofree char *path = kk_psgg_resolve_path(job->output_folder, kk_slice(name.text));
    KkPsggOutput *output = kk_psgg_open_output(job, path, kk_psgg_origin(name));
    if (!output)
        return FALSE;
    if (output->is_whole)
        return kk_psgg_fail(job, kk_psgg_origin(name), "the output '%s' would be written twice",
                            output->path);
    if (!output->old_bytes)
        return kk_psgg_fail(job, kk_psgg_origin(name),
                            "the source file '%s' does not exist; it is yours to write, with a "
                            "region for the code",
                            output->path);
    gssize fault = -1;
    encoding = kk_psgg_detect_encoding(kk_slice_of_string(output->bytes), encoding);
    splicer->name = name.text;
    splicer->file = kk_psgg_decode_output(job, output, encoding, &fault);
    return (job->macros || kk_psgg_load_macros(job, splicer->file)) &&
           splice_output(splicer, output, encoding, fault);
}

gboolean
kk_psgg_splice(KkPsggJob *job)
{
    KkPsggValue source;
    KkPsggValue start;
    KkPsggValue end;
    if (!kk_psgg_job_require_setting(job, "setting", "gen_src", &source) ||
        !kk_psgg_job_require_setting(job, "setupinfo", "code_output_start", &start) ||
        !kk_psgg_job_require_setting(job, "setupinfo", "code_output_end", &end))
        return FALSE;
    KkPsggValue header = kk_psgg_job_get_setting(job, "setting", "gen_hpp");
    KkPsggValue name = kk_psgg_job_get_setting(job, "setting", "src_enc");
    const char *encoding =
        kk_psgg_job_find_encoding(job, kk_slice(name.text), kk_psgg_origin(name));
    Splicer splicer = {.job = job, .start_mark = start.text, .end_mark = end.text};
    job->is_splicing = TRUE;
    return encoding && splice_file(&splicer, source, encoding) &&
           (!*header.text || splice_file(&splicer, header, encoding));
}

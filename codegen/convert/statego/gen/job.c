#include "convert/statego/gen/job.h"

#include "convert/statego/gen/encoding.h"

#include <string.h>

KkPsggOrigin
kk_psgg_origin(KkPsggValue value)
{
    return (KkPsggOrigin){value.source, value.offset, 0};
}

KkPsggValue
kk_psgg_job_get_setting(const KkPsggJob *job, const char *section, const char *key)
{
    KkPsggValue value = kk_psgg_ini_get(job->psgg->settings, section, key);
    if (value.source)
        return value;
    return (KkPsggValue){"", job->psgg->source, job->psgg->sheets[KK_PSGG_SETTINGS].offset};
}

/* Gives an origin with a source, and with no lines to go down. */
static KkPsggOrigin
locate(const KkPsggJob *job, KkPsggOrigin origin)
{
    if (!origin.source)
        return (KkPsggOrigin){.source = job->psgg->source};
    const char *text = origin.source->text;
    const char *place = text + MIN(origin.offset, origin.source->length);
    for (guint i = 0; i < origin.lines_down && strchr(place, '\n'); i++)
        place = strchr(place, '\n') + 1;
    place += strspn(place, " \t");
    return (KkPsggOrigin){origin.source, (gsize)(place - text), 0};
}

gboolean
kk_psgg_fail(const KkPsggJob *job, KkPsggOrigin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    origin = locate(job, origin);
    kk_error_at(job->diagnostics, origin.source, origin.offset, 0, "%s", message);
    return FALSE;
}

void
kk_psgg_warn(const KkPsggJob *job, const char *code, KkPsggOrigin origin, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    if (!g_hash_table_add(job->warnings,
                          g_strdup_printf("%p %zu %u %s", (void *)origin.source, origin.offset,
                                          origin.lines_down, message)))
        return;
    origin = locate(job, origin);
    kk_warning_at(job->diagnostics, code, origin.source, origin.offset, "%s", message);
}

const char *
kk_psgg_job_find_encoding(const KkPsggJob *job, KkSlice name, KkPsggOrigin origin)
{
    const char *encoding = kk_psgg_find_encoding(name);
    if (!encoding)
        kk_psgg_fail(job, origin, "unknown encoding '%.*s'", (int)kk_slice_length(name),
                     name.start);
    return encoding;
}

void
kk_psgg_job_encode(const KkPsggJob *job, GString *out, KkSlice text, const char *encoding,
                   KkPsggOrigin origin)
{
    gunichar lacking = kk_psgg_encode(out, text, encoding);
    char character[8] = {0};
    if (!lacking)
        return;
    g_unichar_to_utf8(lacking, character);
    kk_psgg_warn(job, "encoding", origin,
                 "the code has '%s' (U+%04X), which %s lacks; '?' is written for each such "
                 "character",
                 character, lacking, encoding);
}

gboolean
kk_psgg_job_require_setting(const KkPsggJob *job, const char *section, const char *key,
                            KkPsggValue *value)
{
    *value = kk_psgg_job_get_setting(job, section, key);
    return *value->text || kk_psgg_fail(job, kk_psgg_origin(*value),
                                        "setting.ini must set '%s' in [%s]", key, section);
}

/* Writing through the pack's small templates. */
#include "target/keys.h"
#include "target/values.h"

static KkValue
or_nothing(KkValue value)
{
    return value.type ? value : kk_nothing();
}

static KkValue
offer_operand(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const KkOperands *operands = self.data;
    switch (name->key) {
    case KK_KEY_IT:
        return or_nothing(operands->it);
    case KK_KEY_A:
        return or_nothing(operands->a);
    case KK_KEY_B:
        return or_nothing(operands->b);
    case KK_KEY_ARGS:
        return or_nothing(operands->args);
    case KK_KEY_GAP:
        return or_nothing(operands->gap);
    default:
        return kk_undefined();
    }
}

static const KkValueType OPERANDS_TYPE = {.offer = offer_operand};

KkValue
kk_operands_value(const KkOperands *operands)
{
    return kk_object(&OPERANDS_TYPE, operands);
}

void
kk_fail_for_missing(KkRenderer *renderer, const char *section, const char *key)
{
    const KkJob *job = kk_job_of(renderer);
    g_autofree char *what =
        section ? g_strdup_printf(_("'%s' in [%s]"), key, section) : g_strdup(key);
    if (!kk_renderer_has_failed(renderer))
        kk_pack_report_missing(job->pack, what, job->diagnostics);
    kk_renderer_fail(renderer);
}

void
kk_write_syntax(KkRenderer *renderer, KkSyntax syntax, KkOperands operands)
{
    const KkTemplate *template = kk_job_of(renderer)->pack->syntax[syntax];
    if (template)
        kk_write_template(renderer, template, kk_operands_value(&operands));
    else
        kk_fail_for_missing(renderer, "syntax", KK_SYNTAX_KEYS[syntax]);
}

void
kk_write_part(KkRenderer *renderer, KkPartTemplate part, KkValue subject)
{
    const KkTemplate *template = kk_job_of(renderer)->pack->parts[part];
    if (template)
        kk_write_template(renderer, template, subject);
    else
        kk_fail_for_missing(renderer, NULL, KK_PART_TEMPLATE_NAMES[part]);
}

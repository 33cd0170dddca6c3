/* Declarations, their arguments and their types, as template values. */
#include "base/text.h"
#include "check/former-names.h"
#include "target/keys.h"
#include "target/naming.h"
#include "target/values.h"

static void
write_prose(KkRenderer *renderer, KkValue self)
{
    g_autofree char *text = kk_dedent(self.data);
    kk_write_text(renderer, text, strlen(text));
}

static const KkValueType PROSE_TYPE = {.write = write_prose};

KkValue
kk_prose_value(const char *text)
{
    return kk_object(&PROSE_TYPE, kk_is_blank(text) ? NULL : text);
}

static KkValue
get_former_name(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_text(((const char *const *)self.data)[index]);
}

static const KkValueType FORMER_NAMES_TYPE = {.item = get_former_name};

KkValue
kk_former_names_value(KkJob *job, const KkElement *element)
{
    g_auto(GStrv) names = kk_element_dup_former_names(element);
    guint count = g_strv_length(names);
    const char **kept = kk_arena_new0(job->arena, const char *, count);
    for (guint i = 0; i < count; i++)
        kept[i] = kk_arena_strdup(job->arena, names[i]);
    return kk_list(&FORMER_NAMES_TYPE, kept, count);
}

static void
write_type(KkRenderer *renderer, KkValue self)
{
    kk_write_value(renderer, kk_text(kk_job_of(renderer)->pack->types[self.n]));
}

static KkValue
get_type_member(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    static const KkScalar zeros[KK_N_TYPES] = {
        [KK_TYPE_INT] = {.type = KK_TYPE_INT},
        [KK_TYPE_FLOAT] = {.type = KK_TYPE_FLOAT, .real = 0},
        [KK_TYPE_BOOL] = {.type = KK_TYPE_BOOL},
        [KK_TYPE_STRING] = {.type = KK_TYPE_STRING, .string = ""},
    };
    if (name->key == KK_KEY_NAME)
        return kk_text(kk_type_name((KkType)self.n));
    if (name->key == KK_KEY_ZERO)
        return kk_literal_value(&zeros[self.n]);
    return kk_flag(kk_type_from_name(name->text) == (KkType)self.n);
}

static const KkValueType TYPE_TYPE = {.write = write_type, .member = get_type_member};

static KkValue
type_value(KkType type)
{
    return type == KK_TYPE_NONE ? kk_nothing() : (KkValue){&TYPE_TYPE, NULL, type};
}

static const KkNamed *
names_of_argument(KkRenderer *renderer, KkValue self)
{
    return &kk_job_of(renderer)->arguments[((const KkDecl *)self.data)->position][self.n];
}

static void
write_argument(KkRenderer *renderer, KkValue self)
{
    kk_named_write(renderer, names_of_argument(renderer, self));
}

static KkValue
get_argument_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkArgument *argument = &((const KkDecl *)self.data)->arguments[self.n];
    switch (name->key) {
    case KK_KEY_NAME:
        return kk_text(argument->name);
    case KK_KEY_TYPE:
        return type_value(argument->type);
    case KK_KEY_INDEX:
        return kk_number(self.n);
    default:
        return kk_named_get_role(kk_job_of(renderer), names_of_argument(renderer, self), name);
    }
}

static const KkValueType ARGUMENT_TYPE = {.write = write_argument, .member = get_argument_member};

KkValue
kk_argument_value(const KkDecl *decl, guint index)
{
    return (KkValue){&ARGUMENT_TYPE, decl, index};
}

static KkValue
get_argument(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_argument_value(self.data, (guint)index);
}

static const KkValueType ARGUMENTS_TYPE = {.item = get_argument};

static const KkNamed *
names_of_decl(KkRenderer *renderer, const KkDecl *decl)
{
    return kk_decl_is_synthetic(decl) ? &((const KkSynthetic *)decl)->named
                                      : &kk_job_of(renderer)->decls[decl->position];
}

static void
write_decl(KkRenderer *renderer, KkValue self)
{
    kk_named_write(renderer, names_of_decl(renderer, self.data));
}

static KkValue
get_synthetic_member(KkRenderer *renderer, const KkSynthetic *synthetic, const KkName *name)
{
    switch (name->key) {
    case KK_KEY_TYPE:
        return type_value(synthetic->decl.type);
    case KK_KEY_BODY:
        return kk_block_value(synthetic->code.body);
    case KK_KEY_CONDITION:
        return kk_expr_value(synthetic->code.condition, KK_TYPE_BOOL);
    default:
        return kk_named_get_role(kk_job_of(renderer), &synthetic->named, name);
    }
}

static KkValue
get_decl_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkDecl *decl = self.data;
    if (kk_decl_is_synthetic(decl))
        return get_synthetic_member(renderer, self.data, name);
    switch (name->key) {
    case KK_KEY_NAME:
        return kk_text(decl->name);
    case KK_KEY_KIND:
        return kk_text(kk_tag_name(decl->kind));
    case KK_KEY_INDEX:
        return kk_number(decl->index);
    case KK_KEY_WAS:
        return kk_former_names_value(kk_job_of(renderer), decl->element);
    case KK_KEY_HELP:
        return kk_prose_value(decl->element->text);
    case KK_KEY_TYPE:
        return type_value(decl->type);
    case KK_KEY_VALUE:
        return kk_literal_value(&decl->value);
    case KK_KEY_MIN:
        return kk_literal_value(&decl->min);
    case KK_KEY_MAX:
        return kk_literal_value(&decl->max);
    case KK_KEY_ARGS:
        return kk_list(&ARGUMENTS_TYPE, decl, decl->n_arguments);
    default:
        return kk_named_get_role(kk_job_of(renderer), names_of_decl(renderer, decl), name);
    }
}

static const KkValueType DECL_TYPE = {.write = write_decl, .member = get_decl_member};

KkValue
kk_decl_value(const KkDecl *decl)
{
    return kk_object(&DECL_TYPE, decl);
}

static KkValue
get_decl(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_decl_value(((gconstpointer const *)self.data)[index]);
}

static const KkValueType DECLS_TYPE = {.item = get_decl};

KkValue
kk_decl_list(gconstpointer decls, gsize length)
{
    return kk_list(&DECLS_TYPE, decls, length);
}

#include "attach/tuner.h"

#include "document/tuning.h"

#include <math.h>

/* A game need not print every digit of a float. */
#define FLOAT_TOLERANCE 1e-6

typedef struct {
    char *value;
    gboolean is_tuned;
    gboolean is_due;
} Setting;

struct KkTuner {
    GHashTable *settings; /* by name */
};

static void
free_setting(gpointer data)
{
    Setting *setting = data;
    g_free(setting->value);
    g_free(setting);
}

static Setting *
need_setting(KkTuner *tuner, const KkDecl *param)
{
    Setting *setting = g_hash_table_lookup(tuner->settings, param->name);
    if (setting)
        return setting;
    setting = g_new0(Setting, 1);
    setting->value = kk_tuning_dup_text(param->value);
    g_hash_table_insert(tuner->settings, g_strdup(param->name), setting);
    return setting;
}

KkTuner *
kk_tuner_new(const KkProgram *program)
{
    KkTuner *tuner = g_new(KkTuner, 1);
    tuner->settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_setting);
    g_ptr_array_unref(kk_tuner_take_changes(tuner, program));
    return tuner;
}

void
kk_tuner_free(KkTuner *tuner)
{
    g_hash_table_unref(tuner->settings);
    g_free(tuner);
}

/* A value passes through faulty forms while it is being typed. */
static gboolean
is_sound(const KkDecl *param)
{
    return param->value.type != KK_TYPE_NONE &&
           kk_scalar_equal(kk_tuning_clamp(param, param->value), param->value);
}

GPtrArray *
kk_tuner_take_changes(KkTuner *tuner, const KkProgram *program)
{
    GPtrArray *changes = g_ptr_array_new();
    const GPtrArray *params = kk_program_get_decls(program, KK_TAG_PARAM);
    for (guint i = 0; i < params->len; i++) {
        const KkDecl *param = params->pdata[i];
        Setting *setting = need_setting(tuner, param);
        g_autofree char *value = kk_tuning_dup_text(param->value);
        if (!is_sound(param) || (!setting->is_due && g_str_equal(value, setting->value)))
            continue;
        g_free(setting->value);
        *setting = (Setting){.value = g_steal_pointer(&value), .is_tuned = TRUE};
        g_ptr_array_add(changes, (gpointer)param);
    }
    return changes;
}

gboolean
kk_tuner_has_tuned(KkTuner *tuner, const KkDecl *decl)
{
    const Setting *setting = g_hash_table_lookup(tuner->settings, decl->name);
    if (!setting || decl->kind != KK_TAG_PARAM || !is_sound(decl))
        return FALSE;
    g_autofree char *value = kk_tuning_dup_text(decl->value);
    return setting->is_tuned || !g_str_equal(value, setting->value);
}

void
kk_tuner_restart(KkTuner *tuner)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, tuner->settings);
    for (gpointer data; g_hash_table_iter_next(&iter, NULL, &data);) {
        Setting *setting = data;
        setting->is_due = setting->is_due || setting->is_tuned;
    }
}

void
kk_tuner_insist(KkTuner *tuner, const KkDecl *param)
{
    need_setting(tuner, param)->is_due = TRUE;
}

static gboolean
differs(KkScalar ours, KkScalar theirs)
{
    if (!kk_type_fits(theirs.type, ours.type))
        return FALSE;
    if (ours.type != KK_TYPE_FLOAT)
        return !kk_scalar_equal(ours, theirs);
    return !(fabs(ours.real - kk_scalar_number(theirs)) <= fabs(ours.real) * FLOAT_TOLERANCE);
}

GPtrArray *
kk_tuner_list_differences(const KkProgram *program, const KkSnapshot *view)
{
    GPtrArray *differences = g_ptr_array_new();
    const GPtrArray *params = kk_program_get_decls(program, KK_TAG_PARAM);
    for (guint i = 0; i < params->len; i++) {
        const KkDecl *param = params->pdata[i];
        const KkScalar *theirs = g_hash_table_lookup(view->values, param->name);
        if (theirs && is_sound(param) && differs(param->value, *theirs))
            g_ptr_array_add(differences, (gpointer)param);
    }
    return differences;
}

char *
kk_tuner_dup_description(const GPtrArray *differences, const KkSnapshot *view)
{
    const KkDecl *param = differences->pdata[0];
    guint n_others = differences->len - 1;
    if (n_others > 0)
        return g_strdup_printf(ngettext("The game has other values for %s and %u more setting.",
                                        "The game has other values for %s and %u more settings.",
                                        n_others),
                               param->name, n_others);
    if (!kk_type_is_number(param->type))
        return g_strdup_printf(_("The game has another value for %s."), param->name);
    const KkScalar *theirs = g_hash_table_lookup(view->values, param->name);
    g_autoptr(GString) number = g_string_new(NULL);
    kk_scalar_append(number, kk_scalar_widen(*theirs, param->type));
    return g_strdup_printf(_("In the game, %s is %s."), param->name, number->str);
}

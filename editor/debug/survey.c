#include "debug/survey.h"

#include "sim/scenario.h"

enum {
    /* Typing is not held up by a measurement for each key. */
    DELAY_MILLISECONDS = 150,
    PATIENCE_SECONDS = 2,
};

struct _KkSurvey {
    GObject parent_instance;
    KkDocument *document; /* owns this */
    GPtrArray *paths;
    KkCoverage *coverage;
    KkDiagnostics *faults;
    guint timer;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(KkSurvey, kk_survey, G_TYPE_OBJECT)

static KkCoverage *
cover(KkSurvey *self, const KkProgram *program)
{
    g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func((GDestroyNotify)kk_scenario_free);
    for (guint i = 0; i < self->paths->len; i++) {
        KkScenario *scenario = kk_scenario_load(self->paths->pdata[i], program, self->faults);
        if (scenario)
            g_ptr_array_add(loaded, scenario);
    }
    gint64 deadline = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;
    return kk_coverage_measure(program, loaded, deadline, self->faults);
}

static gboolean
measure(gpointer data)
{
    KkSurvey *self = data;
    const KkProgram *program = kk_document_get_program(self->document);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->coverage, kk_coverage_free);
    kk_diagnostics_clear(self->faults);
    if (self->paths->len > 0 && program->n_errors == 0 && !program->lang)
        self->coverage = cover(self, program);
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

static void
measure_soon(KkSurvey *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(DELAY_MILLISECONDS, measure, self);
}

static void
on_document_changed(KkSurvey *self, const KkChange *change)
{
    if (self->paths->len > 0 && change->problems)
        measure_soon(self);
}

void
kk_survey_add_scenario(KkSurvey *self, const char *path)
{
    if (!g_ptr_array_find_with_equal_func(self->paths, path, g_str_equal, NULL))
        g_ptr_array_add(self->paths, g_strdup(path));
    measure_soon(self);
}

void
kk_survey_clear(KkSurvey *self)
{
    g_ptr_array_set_size(self->paths, 0);
    measure(self);
}

guint
kk_survey_count_scenarios(KkSurvey *self)
{
    return self->paths->len;
}

const KkCoverage *
kk_survey_get_coverage(KkSurvey *self)
{
    return self->coverage;
}

const KkDiagnostics *
kk_survey_get_faults(KkSurvey *self)
{
    return self->faults;
}

static void
finalize(GObject *object)
{
    KkSurvey *self = KK_SURVEY(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->coverage, kk_coverage_free);
    kk_diagnostics_free(self->faults);
    g_ptr_array_unref(self->paths);
    G_OBJECT_CLASS(kk_survey_parent_class)->finalize(object);
}

static void
kk_survey_class_init(KkSurveyClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", KK_TYPE_SURVEY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
kk_survey_init(KkSurvey *self)
{
    self->paths = g_ptr_array_new_with_free_func(g_free);
    self->faults = kk_diagnostics_new();
}

KkSurvey *
kk_survey_for_document(KkDocument *document)
{
    static const char KEY[] = "kk-survey";
    KkSurvey *self = g_object_get_data(G_OBJECT(document), KEY);
    if (self)
        return self;
    self = g_object_new(KK_TYPE_SURVEY, NULL);
    self->document = document;
    g_object_set_data_full(G_OBJECT(document), KEY, self, g_object_unref);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

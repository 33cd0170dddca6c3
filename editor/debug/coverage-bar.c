#include "debug/coverage-bar.h"

#include "debug/survey.h"

struct _KkCoverageBar {
    GtkBox parent_instance;

    GtkLabel *summary;
    GtkLabel *trouble;
};

G_DEFINE_FINAL_TYPE(KkCoverageBar, kk_coverage_bar, GTK_TYPE_BOX)

static char *
dup_summary(const KkCoverage *coverage, guint n_scenarios)
{
    if (!coverage)
        return g_strdup(_("Scenarios cannot be played while the machine has errors."));
    return g_strdup_printf(
        ngettext("%u scenario reaches %u of %u states and %u of %u arrows.",
                 "%u scenarios reach %u of %u states and %u of %u arrows.", n_scenarios),
        n_scenarios, coverage->n_states - coverage->n_missed_states, coverage->n_states,
        coverage->n_arrows - coverage->n_missed_arrows, coverage->n_arrows);
}

/* The first thing that makes the shading doubtful, or NULL. */
static char *
dup_trouble(const KkCoverage *coverage, const KkDiagnostics *faults)
{
    if (coverage && coverage->ran_out_of_time)
        return g_strdup(_("The scenarios are too long to play to their end here."));
    for (guint i = 0; i < faults->items->len; i++) {
        const KkDiagnostic *fault = faults->items->pdata[i];
        if (fault->severity != KK_SEVERITY_ERROR)
            continue;
        g_autofree char *name = g_filename_display_basename(fault->path ? fault->path : "");
        return fault->source ? g_strdup_printf("%s:%u: %s", name,
                                               kk_source_get_line(fault->source, fault->offset),
                                               fault->message)
                             : g_strdup_printf("%s: %s", name, fault->message);
    }
    return NULL;
}

static void
update(KkCoverageBar *self, KkSurvey *survey)
{
    const KkCoverage *coverage = kk_survey_get_coverage(survey);
    guint n_scenarios = kk_survey_count_scenarios(survey);
    g_autofree char *summary = dup_summary(coverage, n_scenarios);
    g_autofree char *trouble = dup_trouble(coverage, kk_survey_get_faults(survey));
    gtk_label_set_text(self->summary, summary);
    gtk_label_set_text(self->trouble, trouble);
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), trouble != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), n_scenarios > 0);
}

static void
kk_coverage_bar_class_init(KkCoverageBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/debug/coverage-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, KkCoverageBar, summary);
    gtk_widget_class_bind_template_child(widget_class, KkCoverageBar, trouble);
}

static void
kk_coverage_bar_init(KkCoverageBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
kk_coverage_bar_new(KkDocument *document)
{
    KkCoverageBar *self = g_object_new(KK_TYPE_COVERAGE_BAR, NULL);
    g_signal_connect_object(kk_survey_for_document(document), "changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

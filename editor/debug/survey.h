/* What some scenario files leave unreached in a document. It is measured again after each edit.
 *
 * Signals: "changed". */
#pragma once

#include "document/document.h"
#include "sim/coverage.h"

#define KK_TYPE_SURVEY (kk_survey_get_type())
G_DECLARE_FINAL_TYPE(KkSurvey, kk_survey, KK, SURVEY, GObject)

/* Each document has one, which it owns. */
KkSurvey *kk_survey_for_document(KkDocument *document);

/* The result follows from the main loop. */
void kk_survey_add_scenario(KkSurvey *self, const char *path);
void kk_survey_clear(KkSurvey *self);
guint kk_survey_count_scenarios(KkSurvey *self);

/* NULL if there are no scenarios, or the machine cannot be played. */
const KkCoverage *kk_survey_get_coverage(KkSurvey *self);
/* The scenarios' faulty lines and failed expectations. */
const KkDiagnostics *kk_survey_get_faults(KkSurvey *self);

/* A param's value as a designer changes it: by a slider, a step or typing. */
#pragma once

#include "document/document.h"

/* Whether @param is a number with room between a min and a max. Only then has it a slider. */
gboolean kk_tuning_has_slider(const KkDecl *param);
/* A position is from 0 to 1. A wide range gives more of the slider to its small values. */
double kk_tuning_get_position(const KkDecl *param);
/* A round number within the range. */
KkScalar kk_tuning_value_at(const KkDecl *param, double position);
/* The number that is @steps of the smallest round step away, within the range. */
KkScalar kk_tuning_step(const KkDecl *param, int steps);
KkScalar kk_tuning_clamp(const KkDecl *param, KkScalar value);

/* Also takes a decimal comma, full-width digits and spaces around. A string borrows @text. */
gboolean kk_tuning_parse(KkType type, const char *text, KkScalar *value);
/* As an attribute holds it. */
char *kk_tuning_dup_text(KkScalar value);

/* Quick changes are one command. While @dragging, so are slow ones, until kk_document_flush(). */
void kk_edit_tune(KkDocument *document, const KkDecl *param, KkScalar value, gboolean dragging);

/* A set of templates: where they are found, and the filters that they may use. Each is parsed once.
 * docs/templates.md gives the syntax. */
#pragma once

#include "base/diagnostics.h"
#include "template/filters.h"

typedef struct KkTemplates KkTemplates;
typedef struct KkTemplate KkTemplate;

/* @keys, which is NULL-terminated or NULL, lists the names that values tell apart by number. */
KkTemplates *kk_templates_new(const char *const *keys);
void kk_templates_free(KkTemplates *templates);

/* Folders are searched in the order that they are added. */
void kk_templates_add_folder(KkTemplates *templates, const char *folder);
/* Puts the file at @path ahead of any folder's template called @name. */
void kk_templates_override(KkTemplates *templates, const char *name, const char *path);
/* In templates loaded from now on, each four spaces that start a line are written as @indent. */
void kk_templates_set_indent(KkTemplates *templates, const char *indent);
/* Promises that `@owner.@group.NAME` is present only for the names in @on. What is included only
 * under another is then never read. All three are borrowed. */
void kk_templates_set_switches(KkTemplates *templates, const char *owner, const char *group,
                               const char *const *on);
/* Both are borrowed. A later filter replaces an earlier one of its name. */
void kk_templates_add_filter(KkTemplates *templates, const char *name, const KkFilter *filter);

gboolean kk_templates_has(const KkTemplates *templates, const char *name);
/* Reports that @name, which stands at @offset in @source, is no template. */
void kk_templates_report_missing(const KkTemplates *templates, const char *name, KkSource *source,
                                 gsize offset, KkDiagnostics *diagnostics);

/* The set owns the results. NULL follows an error in the template, or in one that it includes. */
const KkTemplate *kk_templates_load(KkTemplates *templates, const char *name,
                                    KkDiagnostics *diagnostics);
/* A template that is part of another file. It may use only the forms in double brackets. */
const KkTemplate *kk_templates_parse_snippet(KkTemplates *templates, KkSource *source, gsize start,
                                             gsize end, KkDiagnostics *diagnostics);

/* The paths that have been read. */
const GPtrArray *kk_templates_get_files(const KkTemplates *templates);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkTemplates, kk_templates_free)

/* Turns a manifest's settings into the fields of a pack. Private to target/. */
#pragma once

#include "target/pack.h"

/* Reports every section and key that the format does not have. */
void kk_sections_check(const KkManifest *manifest, KkDiagnostics *diagnostics);

/* In this order: templates use filters, and roles use scopes. */
void kk_sections_read_filters(KkPack *pack, KkDiagnostics *diagnostics);
void kk_sections_read_language(KkPack *pack, KkDiagnostics *diagnostics);
void kk_sections_read_names(KkPack *pack, KkDiagnostics *diagnostics);

/* The setting's value from byte @skip on, as a template. */
const KkTemplate *kk_setting_parse(KkPack *pack, const KkSetting *setting, gsize skip,
                                   KkDiagnostics *diagnostics);

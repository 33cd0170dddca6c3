#include "target/generate.h"

#include "base/hash.h"
#include "base/text.h"
#include "sim/save.h"
#include "target/lines.h"
#include "target/long-lines.h"
#include "target/naming.h"
#include "target/oddities.h"
#include "target/plan.h"
#include "target/values.h"

static void
free_file(gpointer data)
{
    KkGeneratedFile *file = data;
    g_free(file->name);
    g_string_free(file->text, TRUE);
    g_clear_pointer(&file->spans, g_array_unref);
    g_free(file);
}

GPtrArray *
kk_generated_files_new(void)
{
    return g_ptr_array_new_with_free_func(free_file);
}

static void
check_types(const KkJob *job, const KkReporter *reporter)
{
    for (guint i = 0; i < job->program->decls->len; i++) {
        const KkDecl *decl = job->program->decls->pdata[i];
        KkPlace place = kk_place_of(decl->element, KK_ATTR_TYPE);
        KkType type = decl->type;
        for (guint j = 0; j < decl->n_arguments && !job->pack->lacks[type]; j++) {
            type = decl->arguments[j].type;
            place.part = KK_ATTR_ARGS;
        }
        if (job->pack->lacks[type])
            kk_report_error(reporter, place, _("the target '%s' has no type %s"), job->pack->name,
                            kk_type_name(type));
    }
}

/* The stem goes into `#include "…"` and the like, which have no escapes. */
static gboolean
is_plain_stem(const char *stem)
{
    for (const char *p = stem; *p; p = g_utf8_next_char(p)) {
        if (*p == '"' || *p == '\\' || kk_is_unprintable(g_utf8_get_char(p)))
            return FALSE;
    }
    return *stem != '\0' && !strstr(stem, "??");
}

static void
check_fit(const KkJob *job)
{
    const KkProgram *program = job->program;
    const KkPack *pack = job->pack;
    KkReporter reporter = {.machine = program->machine, .diagnostics = job->diagnostics};
    if (program->lang && !g_str_equal(program->lang, pack->language))
        kk_report_error(
            &reporter, kk_place_of(program->machine->root, KK_ATTR_LANG),
            _("this native machine is written in '%s', so it cannot be generated for '%s'"),
            program->lang, pack->name);
    if (program->n_states > pack->max_states)
        kk_report_error(&reporter,
                        kk_place_of(program->states[pack->max_states].element, KK_ATTR_NAME),
                        _("the machine has more states than the limit of %u that '%s' has"),
                        pack->max_states, pack->name);
    if (!is_plain_stem(job->stem))
        kk_error_in_file(job->diagnostics, kk_machine_get_path(program->machine),
                         _("source files cannot be named after this file; rename it without "
                           "quotes, backslashes or control characters"));
    check_types(job, &reporter);
}

static void
read_file_name(KkJob *job, const char *stem)
{
    g_autofree char *base = g_path_get_basename(kk_machine_get_path(job->program->machine));
    g_autofree char *file = g_utf8_make_valid(base, -1);
    const char *dot = strrchr(file, '.');
    job->file = kk_arena_strdup(job->arena, file);
    job->stem = stem ? stem
                     : kk_arena_strndup(job->arena, file,
                                        dot && dot > file ? (gsize)(dot - file) : strlen(file));
}

static void
read_fields(KkJob *job)
{
    for (const KkElement *field = job->program->first_child[KK_TAG_FIELD]; field;
         field = kk_element_find_next(field, KK_TAG_FIELD)) {
        g_autofree char *normalized = NULL;
        const char *name = kk_name_normalize(kk_element_get(field, KK_ATTR_NAME), &normalized);
        g_hash_table_insert(job->fields, (gpointer)kk_intern(name), (gpointer)field->text);
    }
}

static void
make_plans(KkJob *job)
{
    const KkProgram *program = job->program;
    job->plans = kk_arena_new0(job->arena, KkPlan, program->n_states);
    job->decls = kk_arena_new0(job->arena, KkNamed, program->decls->len);
    job->arguments = kk_arena_new0(job->arena, KkNamed *, program->decls->len);
    job->event_stamps =
        kk_arena_new0(job->arena, guint, kk_program_get_decls(program, KK_TAG_EVENT)->len);
    for (guint i = 0; i < program->n_states; i++)
        job->plans[i].state = &program->states[i];
    for (guint i = 0; i < program->decls->len; i++) {
        const KkDecl *decl = program->decls->pdata[i];
        job->arguments[i] = kk_arena_new0(job->arena, KkNamed, decl->n_arguments);
        job->uses.oddities = job->uses.oddities || kk_value_is_odd(decl->value);
    }

    kk_namer_name_machine(job->namer);
    for (guint i = 0; i < program->n_states; i++) {
        kk_plan_make(job, &job->plans[i]);
        kk_plan_survey(job, &job->plans[i]);
    }
    /* There is no telling what native code reads, or what an edit will read from a save. */
    if (program->lang || g_strv_contains((const char *const *)job->pack->features, KK_SAVE_FEATURE))
        job->uses.ticks = job->uses.elapsed = TRUE;
}

KkJob *
kk_job_new(const KkProgram *program, KkPack *pack, const char *stem, KkDiagnostics *diagnostics)
{
    g_return_val_if_fail(program->n_errors == 0, NULL);

    guint earlier_errors = diagnostics->n_errors;
    g_autoptr(KkJob) job = g_new0(KkJob, 1);
    job->program = program;
    job->pack = pack;
    job->diagnostics = diagnostics;
    job->arena = kk_arena_new();
    job->renderer = kk_renderer_new(kk_root_value(job), job, diagnostics);
    job->namer = kk_namer_new(job);
    job->scratch = g_string_new(NULL);
    job->fields = g_hash_table_new(NULL, NULL);
    job->state_fields = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    read_file_name(job, stem);
    read_fields(job);
    check_fit(job);
    if (diagnostics->n_errors == earlier_errors)
        make_plans(job);
    return diagnostics->n_errors == earlier_errors ? g_steal_pointer(&job) : NULL;
}

void
kk_job_free(KkJob *job)
{
    g_hash_table_unref(job->fields);
    g_hash_table_unref(job->state_fields);
    g_string_free(job->scratch, TRUE);
    kk_namer_free(job->namer);
    kk_renderer_free(job->renderer);
    kk_arena_free(job->arena);
    g_free(job);
}

/* A field can be part of a file's name, and a machine must not choose where that leads. */
static gboolean
stays_inside(const char *name)
{
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    const char *const *list = (const char *const *)parts;
    return *name && !strchr(name, '\n') && !g_strv_contains(list, "") &&
           !g_strv_contains(list, ".") && !g_strv_contains(list, "..");
}

static GArray *
list_spans(const GArray *marks)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(KkStateSpan));
    for (guint i = 0; i < marks->len; i++) {
        const KkMark *mark = &g_array_index(marks, KkMark, i);
        const KkPlan *plan = kk_value_get_plan(mark->value);
        if (plan)
            g_array_append_vals(
                spans, &(KkStateSpan){plan->state->index, mark->first_line, mark->end_line}, 1);
    }
    return spans;
}

static void
use_crlf(KkGeneratedFile *file)
{
    GString *text = g_string_sized_new(file->text->len);
    for (const char *p = file->text->str; *p; p++) {
        if (*p == '\n')
            g_string_append_c(text, '\r');
        g_string_append_c(text, *p);
    }
    g_string_free(file->text, TRUE);
    file->text = text;
}

/* @names holds those of the earlier outputs. One whose name comes out blank is not wanted. */
static gboolean
render_output(KkJob *job, const KkPackOutput *output, GHashTable *names, gboolean map_states,
              GPtrArray *files)
{
    g_autofree char *name =
        g_strdup(kk_render_text(job->renderer, output->file_name, kk_undefined()));
    if (kk_renderer_has_failed(job->renderer))
        return FALSE;
    if (kk_is_blank(name))
        return TRUE;
    if (!stays_inside(name)) {
        kk_setting_error(output->setting, job->diagnostics,
                         _("'%s' cannot be the name of a file inside the output folder"), name);
        return FALSE;
    }
    if (!g_hash_table_add(names, g_strdup(name))) {
        kk_setting_error(output->setting, job->diagnostics, _("another output is named '%s' too"),
                         name);
        return FALSE;
    }
    gboolean points_back = job->program->lang && job->pack->syntax[KK_SYNTAX_LINE];
    g_autoptr(GArray) marks =
        map_states || points_back ? g_array_new(FALSE, FALSE, sizeof(KkMark)) : NULL;
    GString *text = kk_render(job->renderer, output->content, marks);
    if (!text)
        return FALSE;

    KkGeneratedFile *file = g_new0(KkGeneratedFile, 1);
    *file = (KkGeneratedFile){.name = g_steal_pointer(&name),
                              .text = text,
                              .spans = map_states ? list_spans(marks) : NULL};
    if (points_back)
        kk_add_line_directives(job, file, marks);
    gboolean fits = kk_long_lines_break(job, file);
    if (job->pack->crlf && !g_str_has_prefix(file->text->str, "#!"))
        use_crlf(file);
    g_ptr_array_add(files, file);
    return fits && !kk_renderer_has_failed(job->renderer);
}

gboolean
kk_job_render(KkJob *job, const GArray *outputs, gboolean map_states, GPtrArray *files)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < outputs->len; i++) {
        if (!render_output(job, &g_array_index(outputs, KkPackOutput, i), names, map_states, files))
            return FALSE;
    }
    return TRUE;
}

gboolean
kk_generate(const KkProgram *program, KkPack *pack, KkGenerateFlags flags, GPtrArray *files,
            KkDiagnostics *diagnostics)
{
    g_autoptr(KkJob) job = kk_job_new(program, pack, NULL, diagnostics);
    return job && kk_job_render(job, pack->outputs, flags == KK_GENERATE_STATE_SPANS, files);
}

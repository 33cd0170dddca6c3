#include "target/naming.h"

#include "base/hash.h"
#include "base/number.h"
#include "base/text.h"
#include "target/keys.h"
#include "target/values.h"

/* An identifier whose plain form was not to be had. */
typedef struct {
    const char **slot;
    const KkScope *scope;
    const char *plain;
    gboolean local;
} Latecomer;

typedef struct {
    GHashTable *reserved; /* read at first use, when the names that it is made of are known */
    GHashTable *taken;    /* each to the next suffix worth trying after it */
} ScopeState;

struct KkNamer {
    KkJob *job;
    ScopeState *scopes;
    GPtrArray *functions; /* a table of local names for each open one, made at first use */
    GArray *latecomers;
    GPtrArray *unsettled; /* of KkNamed */
    GString *text;
};

typedef struct {
    const char *name;
    KkValue self;
    const KkPlan *plan;
} Candidate;

static void
free_table(gpointer table)
{
    if (table)
        g_hash_table_unref(table);
}

KkNamer *
kk_namer_new(KkJob *job)
{
    KkNamer *namer = g_new0(KkNamer, 1);
    namer->job = job;
    namer->scopes = g_new0(ScopeState, job->pack->scopes->len);
    for (guint i = 0; i < job->pack->scopes->len; i++)
        namer->scopes[i].taken = g_hash_table_new(kk_text_hash, g_str_equal);
    namer->functions = g_ptr_array_new_with_free_func(free_table);
    namer->latecomers = g_array_new(FALSE, FALSE, sizeof(Latecomer));
    namer->unsettled = g_ptr_array_new();
    namer->text = g_string_new(NULL);
    return namer;
}

void
kk_namer_free(KkNamer *namer)
{
    for (guint i = 0; i < namer->job->pack->scopes->len; i++) {
        free_table(namer->scopes[i].reserved);
        free_table(namer->scopes[i].taken);
    }
    g_free(namer->scopes);
    g_ptr_array_unref(namer->functions);
    g_array_unref(namer->latecomers);
    g_ptr_array_unref(namer->unsettled);
    g_string_free(namer->text, TRUE);
    g_free(namer);
}

void
kk_namer_open_function(KkNamer *namer)
{
    g_ptr_array_add(namer->functions, NULL);
}

void
kk_namer_close_function(KkNamer *namer)
{
    g_ptr_array_remove_index(namer->functions, namer->functions->len - 1);
}

static GHashTable *
get_taken(KkNamer *namer, const KkScope *scope, gboolean local)
{
    if (!local)
        return namer->scopes[scope->index].taken;
    gpointer *table = &namer->functions->pdata[namer->functions->len - 1];
    if (!*table)
        *table = g_hash_table_new(kk_text_hash, g_str_equal);
    return *table;
}

/* The form under which a scope compares. */
static const char *
fold(const KkNamer *namer, const KkScope *scope, const char *identifier)
{
    if (!scope->ignores_case)
        return identifier;
    g_autofree char *folded = g_utf8_casefold(identifier, -1);
    return kk_arena_strdup(namer->job->arena, folded);
}

static GHashTable *
get_reserved(KkNamer *namer, const KkScope *scope)
{
    ScopeState *state = &namer->scopes[scope->index];
    if (state->reserved)
        return state->reserved;
    state->reserved = g_hash_table_new(kk_text_hash, g_str_equal);
    for (guint i = 0; i < scope->reserved->len; i++) {
        char *words = kk_arena_strdup(
            namer->job->arena,
            kk_render_text(namer->job->renderer, scope->reserved->pdata[i], kk_undefined()));
        char *rest = NULL;
        for (char *word = strtok_r(words, " \t\n", &rest); word;
             word = strtok_r(NULL, " \t\n", &rest))
            g_hash_table_add(state->reserved, (gpointer)fold(namer, scope, word));
    }
    return state->reserved;
}

static gboolean
is_forbidden(KkNamer *namer, const KkScope *scope, const char *identifier)
{
    if (scope->reserved->len > 0 &&
        g_hash_table_contains(get_reserved(namer, scope), fold(namer, scope, identifier)))
        return TRUE;
    for (guint i = 0; i < scope->avoided->len; i++) {
        const KkScope *other = scope->avoided->pdata[i];
        const char *key = fold(namer, other, identifier);
        if (g_hash_table_contains(get_reserved(namer, other), key) ||
            g_hash_table_contains(namer->scopes[other->index].taken, key))
            return TRUE;
    }
    return FALSE;
}

/* @identifier must last as long as the job. */
static gboolean
claim(KkNamer *namer, const KkScope *scope, gboolean local, const char *identifier)
{
    GHashTable *taken = get_taken(namer, scope, local);
    const char *key = fold(namer, scope, identifier);
    return !is_forbidden(namer, scope, identifier) && !g_hash_table_contains(taken, key) &&
           g_hash_table_insert(taken, (gpointer)key, NULL);
}

/* The start of @name that leaves room for @tail within the scope's limit, and then @tail. */
static const char *
fit(const KkNamer *namer, const KkScope *scope, const char *name, const char *tail)
{
    gsize room = scope->max_length - MIN(strlen(tail), scope->max_length - 1);
    gsize length = strlen(name);
    if (length > room && (gsize)g_utf8_strlen(name, -1) > room)
        length = (gsize)(g_utf8_offset_to_pointer(name, (glong)room) - name);
    if (!name[length] && !*tail)
        return kk_arena_strdup(namer->job->arena, name);
    g_autofree char *fitted = g_strdup_printf("%.*s%s", (int)length, name, tail);
    return kk_arena_strdup(namer->job->arena, fitted);
}

/* A reserved word becomes `class_`, and a second `idle` becomes `idle_2`. */
static void
settle_latecomer(KkNamer *namer, const Latecomer *late)
{
    GHashTable *taken = get_taken(namer, late->scope, late->local);
    const char *key = fold(namer, late->scope, late->plain);
    guint suffix = GPOINTER_TO_UINT(g_hash_table_lookup(taken, key));
    if (suffix == 0)
        suffix = is_forbidden(namer, late->scope, late->plain) ? 1 : 2;
    do {
        g_string_assign(namer->text, late->scope->joiner);
        if (suffix > 1)
            kk_append_int(namer->text, suffix);
        *late->slot = fit(namer, late->scope, late->plain, namer->text->str);
        suffix++;
    } while (!claim(namer, late->scope, late->local, *late->slot));
    g_hash_table_insert(taken, (gpointer)key, GUINT_TO_POINTER(suffix));
}

static gboolean
is_allowed(const KkScope *scope, gunichar c)
{
    for (guint i = 0; i + 1 < scope->letters->len; i += 2) {
        if (c >= g_array_index(scope->letters, gunichar, i) &&
            c <= g_array_index(scope->letters, gunichar, i + 1))
            return TRUE;
    }
    return c < 0x80;
}

/* A Latin letter loses its accents; any other that the scope lacks becomes a word such as u5f85. */
static const char *
transliterate(KkNamer *namer, const KkScope *scope, const char *name)
{
    if (name[strspn(name, "_")] == '\0')
        return "unnamed";
    if (g_str_is_ascii(name))
        return name;

    g_autofree char *normalized = NULL;
    GString *text = g_string_truncate(namer->text, 0);
    for (const char *p = kk_name_normalize(name, &normalized); *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        gunichar base = c;
        g_unichar_fully_decompose(c, FALSE, &base, 1);
        if (is_allowed(scope, c))
            g_string_append_unichar(text, c);
        else if (base < 0x80 && g_ascii_isalpha((char)base))
            g_string_append_c(text, (char)base);
        else
            g_string_append_printf(text, "_u%04x_", c);
    }
    return text->str;
}

static KkValue
offer_candidate(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const Candidate *candidate = self.data;
    switch (name->key) {
    case KK_KEY_NAME:
        return kk_text(candidate->name);
    case KK_KEY_IT:
        return candidate->self;
    case KK_KEY_STATE:
        return candidate->plan ? kk_plan_value(candidate->plan) : kk_undefined();
    default:
        return kk_undefined();
    }
}

static const KkValueType CANDIDATE_TYPE = {.offer = offer_candidate};

static const char *
make_plain_form(KkNamer *namer, const KkRole *role, const char *name, Candidate candidate)
{
    candidate.name = transliterate(namer, role->scope, name);
    const char *plain =
        kk_render_text(namer->job->renderer, role->pattern, kk_object(&CANDIDATE_TYPE, &candidate));
    if (!g_ascii_isdigit(*plain) && *plain &&
        ((guchar)*plain < 0x80 || g_unichar_isalpha(g_utf8_get_char(plain))))
        return fit(namer, role->scope, plain, "");
    g_autofree char *prefixed = g_strconcat("x", plain, NULL);
    return fit(namer, role->scope, prefixed, "");
}

static void
derive_name(KkNamer *namer, KkNamed *named, guint index)
{
    const KkRole *role = &g_array_index(namer->job->pack->roles[named->subject], KkRole, index);
    Candidate candidate = {.name = named->name, .self = named->self};
    named->identifiers[index] =
        kk_arena_strdup(namer->job->arena, kk_render_text(namer->job->renderer, role->pattern,
                                                          kk_object(&CANDIDATE_TYPE, &candidate)));
}

/* Clashes wait until every plain form is given out, so that `idle_2` cannot be taken from its
 * owner. Roles without a scope come last, since they are made from the others. */
static void
settle(KkNamer *namer)
{
    for (guint i = 0; i < namer->latecomers->len; i++)
        settle_latecomer(namer, &g_array_index(namer->latecomers, Latecomer, i));
    for (guint i = 0; i < namer->unsettled->len; i++) {
        KkNamed *named = namer->unsettled->pdata[i];
        const GArray *roles = namer->job->pack->roles[named->subject];
        for (guint role = 0; role < roles->len; role++) {
            if (!g_array_index(roles, KkRole, role).scope)
                derive_name(namer, named, role);
        }
    }
    g_array_set_size(namer->latecomers, 0);
    g_ptr_array_set_size(namer->unsettled, 0);
}

static void
give_names(KkNamer *namer, KkNamed *named, const KkPlan *plan)
{
    const GArray *roles = namer->job->pack->roles[named->subject];
    gboolean local = named->subject == KK_SUBJECT_ARGUMENT ||
                     named->subject == KK_SUBJECT_TEMPORARY ||
                     named->subject == KK_SUBJECT_NAMESPACE;
    named->identifiers = kk_arena_new0(namer->job->arena, const char *, roles->len);
    for (guint i = 0; i < roles->len; i++) {
        const KkRole *role = &g_array_index(roles, KkRole, i);
        if (!role->scope)
            continue;
        const char *plain = named->identifiers[i] = make_plain_form(
            namer, role, named->name, (Candidate){.self = named->self, .plan = plan});
        if (!claim(namer, role->scope, local, plain))
            g_array_append_vals(namer->latecomers,
                                &(Latecomer){&named->identifiers[i], role->scope, plain, local}, 1);
    }
    g_ptr_array_add(namer->unsettled, named);
}

static void
name_namespace(KkNamer *namer)
{
    KkJob *job = namer->job;
    const char *dotted = kk_element_get(job->program->machine->root, KK_ATTR_NAMESPACE);
    g_auto(GStrv) parts = g_strsplit(dotted ? dotted : "", ".", -1);
    job->n_namespaces = g_strv_length(parts);
    job->namespaces = kk_arena_new0(job->arena, KkNamed, job->n_namespaces);
    for (guint i = 0; i < job->n_namespaces; i++) {
        KkNamed *part = &job->namespaces[i];
        *part = (KkNamed){.subject = KK_SUBJECT_NAMESPACE,
                          .name = kk_arena_strdup(job->arena, parts[i])};
        kk_namer_open_function(namer);
        part->self = kk_namespace_value(part);
        give_names(namer, part, NULL);
        settle(namer);
        kk_namer_close_function(namer);
    }
}

static void
name_arguments(KkNamer *namer, const KkDecl *decl)
{
    KkNamed *arguments = namer->job->arguments[decl->position];
    kk_namer_open_function(namer);
    for (guint i = 0; i < decl->n_arguments; i++) {
        arguments[i] = (KkNamed){.subject = KK_SUBJECT_ARGUMENT, .name = decl->arguments[i].name};
        arguments[i].self = kk_argument_value(decl, i);
        give_names(namer, &arguments[i], NULL);
    }
    settle(namer);
    kk_namer_close_function(namer);
}

void
kk_namer_name_machine(KkNamer *namer)
{
    KkJob *job = namer->job;
    const KkProgram *program = job->program;
    name_namespace(namer);
    job->machine = (KkNamed){.subject = KK_SUBJECT_MACHINE, .name = program->name};
    job->machine.self = kk_machine_value(job);
    give_names(namer, &job->machine, NULL);
    settle(namer);

    /* Reserved words may be made of the machine's names, which were not all known until now. */
    for (guint i = 0; i < job->pack->scopes->len; i++)
        g_clear_pointer(&namer->scopes[i].reserved, g_hash_table_unref);

    for (guint i = 0; i < program->decls->len; i++) {
        const KkDecl *decl = program->decls->pdata[i];
        job->decls[i] =
            (KkNamed){.subject = (KkSubject)(KK_SUBJECT_PARAM + decl->kind - KK_TAG_PARAM),
                      .name = decl->name};
        job->decls[i].self = kk_decl_value(decl);
        give_names(namer, &job->decls[i], NULL);
    }
    for (guint i = 0; i < program->n_states; i++) {
        KkPlan *plan = &job->plans[i];
        plan->named = (KkNamed){.subject = KK_SUBJECT_STATE, .name = plan->state->name};
        plan->named.self = kk_plan_value(plan);
        give_names(namer, &plan->named, NULL);
    }
    settle(namer);
    for (guint i = 0; i < program->decls->len; i++)
        name_arguments(namer, program->decls->pdata[i]);
}

void
kk_namer_name_synthetic(KkNamer *namer, KkSynthetic *synthetic, const KkPlan *plan)
{
    synthetic->named.self = kk_decl_value(&synthetic->decl);
    give_names(namer, &synthetic->named, plan);
    settle(namer);
}

/* A name's pattern may ask about something that has not been named yet. */
KkValue
kk_named_get_role(const KkJob *job, const KkNamed *named, const KkName *name)
{
    const GArray *roles = job->pack->roles[named->subject];
    for (guint i = 0; named->name && i < roles->len; i++) {
        if (g_array_index(roles, KkRole, i).name == name->text)
            return kk_text(named->identifiers[i]);
    }
    return kk_undefined();
}

void
kk_named_write(KkRenderer *renderer, const KkNamed *named)
{
    const GArray *roles = kk_job_of(renderer)->pack->roles[named->subject];
    kk_write_value(renderer,
                   kk_text(named->name && roles->len > 0 ? named->identifiers[0] : named->name));
}

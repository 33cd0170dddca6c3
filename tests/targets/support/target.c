#include "target.h"

#include "support/harness.h"
#include "target/pack.h"

#include <string.h>

#define GROUP "target"

const char *
target_path(const Target *target, const char *file)
{
    return source_path("tests/targets/%s/%s", target->name, file);
}

static GStrv
read_words(GKeyFile *file, const char *key, const char *fallback)
{
    g_autofree char *text = g_key_file_get_string(file, GROUP, key, NULL);
    return g_strsplit(text ? text : fallback, " ", -1);
}

static Target *
read_target(const char *name)
{
    Target *target = g_new0(Target, 1);
    target->name = g_strdup(name);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = NULL;
    if (!g_key_file_load_from_file(file, target_path(target, "target.ini"), 0, &error))
        g_error("%s: %s", target_path(target, "target.ini"), error->message);

    target->needs = read_words(file, "needs", "");
    target->variants = read_words(file, "variants", "TOOLCHAIN=");
    target->refuses = read_words(file, "refuses", "");
    target->stored = read_words(file, "stored", "guard");
    target->batch = g_key_file_get_string(file, GROUP, "batch", NULL);
    target->n_seeds = (guint32)g_key_file_get_integer(file, GROUP, "seeds", &error);
    if (error)
        g_error("%s: %s", target_path(target, "target.ini"), error->message);
    target->plays_glossary = !g_key_file_get_boolean(file, GROUP, "no-glossary", NULL);
    target->runs = !g_key_file_get_boolean(file, GROUP, "only-checked", NULL);
    return target;
}

const GPtrArray *
list_targets(void)
{
    static GPtrArray *targets;
    if (targets)
        return targets;
    targets = g_ptr_array_new();
    g_auto(GStrv) names = kk_pack_list_built_in();
    for (char **name = names; *name; name++)
        g_ptr_array_add(targets, read_target(*name));
    return targets;
}

static gboolean
is_missing(const char *program)
{
    g_autofree char *path = g_find_program_in_path(program);
    return *program && !path;
}

const char *
target_find_missing(const Target *target)
{
    for (char **program = target->needs; *program; program++) {
        if (is_missing(*program))
            return *program;
    }
    for (char **variant = target->variants; *variant; variant++) {
        if (is_missing(strchr(*variant, '=') + 1))
            return strchr(*variant, '=') + 1;
    }
    return NULL;
}

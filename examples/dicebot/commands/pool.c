#include "commands/commands.h"

#include "core/evaluate.h"
#include "core/roll.h"

typedef struct {
    gint64 count;
    gint64 sides;
} Handful;

typedef struct {
    GArray *handfuls;
    const Comparison *comparison; /* NULL if there is none */
    gint64 target;
    Faults faults;
} Pool;

static void
pool_clear(Pool *pool)
{
    g_clear_pointer(&pool->handfuls, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pool, pool_clear)

static bool
parse_handful(Parser *parser, Pool *pool)
{
    const Operand *count = parse_atom(parser);
    const Operand *sides = count && scan_word(&parser->at, "B") ? parse_atom(parser) : NULL;
    if (!sides)
        return false;
    Handful handful = {.count = evaluate(count, &pool->faults)};
    handful.sides = evaluate(sides, &pool->faults);
    g_array_append_val(pool->handfuls, handful);
    return true;
}

static bool
parse_pool(const char *text, Pool *pool)
{
    g_auto(Parser) parser = parser_start(text);
    pool->handfuls = g_array_new(FALSE, FALSE, sizeof(Handful));
    do {
        if (!parse_handful(&parser, pool))
            return false;
    } while (scan_word(&parser.at, "+"));

    pool->comparison = scan_comparison(&parser.at);
    if (pool->comparison) {
        const Operand *target = parse_arithmetic(&parser);
        if (!target)
            return false;
        pool->target = evaluate(target, &pool->faults);
    }
    return is_command_end(parser.at) && !pool->faults.divided_by_zero;
}

bool
is_pool(const char *text)
{
    g_auto(Pool) pool = {0};
    return parse_pool(text, &pool);
}

static void
print_echo(const Pool *pool, GString *out)
{
    for (guint i = 0; i < pool->handfuls->len; i++) {
        Handful handful = g_array_index(pool->handfuls, Handful, i);
        g_string_append_printf(out, "%c%" G_GINT64_FORMAT "B%" G_GINT64_FORMAT, i > 0 ? '+' : '(',
                               handful.count, handful.sides);
    }
    if (pool->comparison)
        g_string_append_printf(out, "%s%" G_GINT64_FORMAT, pool->comparison->echo, pool->target);
    g_string_append(out, ")" THEN);
}

int
roll_pool(const char *text, Reply *reply)
{
    g_auto(Pool) pool = {0};
    if (!parse_pool(text, &pool))
        return -1;
    if (pool.faults.overflowed)
        reply_fail_overflow(reply);
    print_echo(&pool, reply->text);

    gsize start = reply->text->len;
    int matches = 0;
    for (guint i = 0; i < pool.handfuls->len; i++) {
        Handful handful = g_array_index(pool.handfuls, Handful, i);
        Faces faces;
        roll_dice(reply, handful.count, handful.sides, &faces);
        if (faces.count > 0 && reply->text->len > start)
            g_string_append_c(reply->text, ',');
        faces_print(&faces, reply->text);
        for (int k = 0; pool.comparison && k < faces.count; k++)
            matches += comparison_holds(pool.comparison, faces.at[k], pool.target);
    }
    return pool.comparison ? matches : -1;
}

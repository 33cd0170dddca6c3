/* The host of message.ksm, where each of these functions is described. */
#include "core/answer.h"

#include "commands/commands.h"
#include "core/narrow.h"
#include "core/preprocess.h"
#include "core/scan.h"
#include "message.h"

#include <string.h>

typedef struct {
    const GameSystem *system;
    Reply *reply;
    const char *original; /* the command in hand, as the common commands see it */
    GString *prepared;    /* the same, as the system sees it */
    gsize reply_start;    /* where its answer starts */
    Repeat repeat;
    SumOutcome sum;
    int pool_matches;
    bool divided_by_zero;
} Host;

static Host *
host(const Message *m)
{
    return m->user;
}

static void
take_command(Host *self, const char *text)
{
    scan_spaces(&text);
    self->original = reply_spend(self->reply, strlen(text)) ? text : "";
    self->reply_start = self->reply->text->len;
    g_string_assign(self->prepared, self->original);
}

Reply *
answer_message(const GameSystem *system, Dice *dice, const char *text, gsize length)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    g_autoptr(GString) prepared = g_string_new(NULL);
    Reply *reply = reply_new(dice);
    Host self = {.system = system, .reply = reply, .prepared = prepared, .repeat.command = ""};
    take_command(&self, valid);

    Message machine;
    message_start(&machine, &self);
    /* A judge that is stuck uses up the ticks too, but this machine still ends in that tick. */
    while (!message_done(&machine) && reply_may_tick(reply, message_state_name(&machine)))
        message_tick(&machine);
    if (!message_done(&machine))
        g_string_printf(reply->text, "Error: %s", reply->error);
    return reply;
}

/* The system */

bool
message_host_has_secrets(Message *m)
{
    return !host(m)->system->lacks_secrets;
}

bool
message_host_has_preprocessing(Message *m)
{
    return !host(m)->system->lacks_preprocessing;
}

bool
message_host_has_common_commands(Message *m)
{
    return !host(m)->system->lacks_common_commands;
}

bool
message_host_has_prefix(Message *m, const char *lead)
{
    g_autofree char *command = g_strconcat(lead, host(m)->prepared->str, NULL);
    return system_has_prefix(host(m)->system, command, host(m)->reply);
}

void
message_host_run_handler(Message *m)
{
    if (host(m)->system->handler)
        host(m)->system->handler(host(m)->prepared->str, host(m)->reply);
}

bool
message_host_is_table(Message *m)
{
    return system_find_table(host(m)->system, host(m)->prepared->str) != NULL;
}

void
message_host_roll_table(Message *m)
{
    const Table *table = system_find_table(host(m)->system, host(m)->prepared->str);
    if (table)
        table_roll(table, host(m)->reply);
}

/* The command in hand */

bool
message_host_starts_with(Message *m, const char *mark)
{
    const char *at = host(m)->original;
    return scan_word(&at, mark);
}

void
message_host_drop_mark(Message *m, const char *mark)
{
    scan_word(&host(m)->original, mark);
    g_string_assign(host(m)->prepared, host(m)->original);
}

void
message_host_restore_mark(Message *m, const char *mark)
{
    g_string_prepend(host(m)->prepared, mark);
}

void
message_host_drop_comment(Message *m)
{
    drop_comment(host(m)->prepared);
}

void
message_host_fold_parentheses(Message *m)
{
    fold_parentheses(host(m)->prepared);
}

void
message_host_add_sides(Message *m, int32_t sides)
{
    add_sides(host(m)->prepared, sides);
}

void
message_host_uppercase(Message *m)
{
    g_string_ascii_up(host(m)->prepared);
}

/* Repeat */

bool
message_host_is_repeat(Message *m)
{
    Repeat repeat;
    return parse_repeat(host(m)->original, &repeat);
}

void
message_host_read_repeat(Message *m)
{
    parse_repeat(host(m)->original, &host(m)->repeat);
}

int32_t
message_host_repeat_count(Message *m)
{
    return narrow_for_machine(host(m)->repeat.count);
}

bool
message_host_is_nested(Message *m)
{
    return repeat_is_nested(&host(m)->repeat);
}

void
message_host_take_repeated(Message *m)
{
    take_command(host(m), host(m)->repeat.command);
}

/* The other common commands */

bool
message_host_is_sum(Message *m)
{
    return is_sum(host(m)->original);
}

void
message_host_roll_sum(Message *m, int32_t sides)
{
    host(m)->sum = roll_sum(host(m)->original, sides, host(m)->reply);
}

bool
message_host_has_target(Message *m)
{
    return host(m)->sum.has_target;
}

bool
message_host_meets_target(Message *m)
{
    return host(m)->sum.meets_target;
}

bool
message_host_is_pool(Message *m)
{
    return is_pool(host(m)->original);
}

void
message_host_roll_pool(Message *m)
{
    host(m)->pool_matches = roll_pool(host(m)->original, host(m)->reply);
}

int32_t
message_host_matches(Message *m)
{
    return host(m)->pool_matches;
}

bool
message_host_is_calculation(Message *m)
{
    return is_calculation(host(m)->original);
}

void
message_host_calculate(Message *m)
{
    host(m)->divided_by_zero = !calculate(host(m)->original, host(m)->reply);
}

bool
message_host_divided_by_zero(Message *m)
{
    return host(m)->divided_by_zero;
}

bool
message_host_is_choice(Message *m)
{
    return is_choice(host(m)->original);
}

int32_t
message_host_item_count(Message *m)
{
    return narrow_for_machine(count_choice_items(host(m)->original));
}

void
message_host_roll_choice(Message *m)
{
    roll_choice(host(m)->original, host(m)->reply);
}

bool
message_host_is_d66(Message *m)
{
    return is_d66(host(m)->original);
}

void
message_host_roll_d66(Message *m)
{
    roll_d66_command(host(m)->original, host(m)->reply);
}

/* The reply */

bool
message_host_answered(Message *m)
{
    return host(m)->reply->text->len > host(m)->reply_start;
}

bool
message_host_failed(Message *m)
{
    return host(m)->reply->error != NULL;
}

void
message_host_say(Message *m, const char *text)
{
    g_string_append(host(m)->reply->text, text);
}

void
message_host_say_number(Message *m, int32_t number)
{
    g_string_append_printf(host(m)->reply->text, "%d", number);
}

void
message_host_say_repeated(Message *m)
{
    message_host_say(m, host(m)->repeat.command);
}

void
message_host_say_reason(Message *m)
{
    if (host(m)->reply->error)
        message_host_say(m, host(m)->reply->error);
}

void
message_host_clear_text(Message *m)
{
    g_string_truncate(host(m)->reply->text, 0);
    host(m)->reply_start = 0;
}

void
message_host_clear_flags(Message *m)
{
    host(m)->reply->flags = (Flags){0};
}

void
message_host_set_verdict(Message *m, bool success)
{
    host(m)->reply->flags = (Flags){.success = success, .failure = !success};
}

void
message_host_set_secret(Message *m, bool secret)
{
    host(m)->reply->secret = secret;
}

#include "core/reply.h"

enum {
    MAX_WORK = 1024 * 1024,
    MAX_TICKS = 10000,
};

Reply *
reply_new(Dice *dice)
{
    Reply *reply = g_new0(Reply, 1);
    reply->text = g_string_new(NULL);
    reply->dice = dice;
    return reply;
}

void
reply_free(Reply *reply)
{
    g_string_free(reply->text, TRUE);
    g_free(reply->error);
    g_free(reply);
}

void
reply_fail(Reply *reply, const char *format, ...)
{
    if (reply->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    reply->error = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void
reply_fail_overflow(Reply *reply)
{
    reply_fail(reply, OVERFLOW_REASON);
}

bool
reply_spend(Reply *reply, gsize work)
{
    reply->work += work;
    if (reply->work > MAX_WORK)
        reply_fail(reply, "the message is too long");
    return !reply->error;
}

bool
reply_may_tick(Reply *reply, const char *state)
{
    if (++reply->ticks <= MAX_TICKS)
        return true;
    reply_fail(reply, "a machine is stuck in its state %s", state);
    return false;
}

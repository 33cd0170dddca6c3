/* The input is a message to the dice bot, which every game system answers. */
#include "fuzz/fuzz.h"

#include "core/answer.h"

static char *
dup_answer(const GameSystem *system, const char *bytes, gsize length)
{
    g_autoptr(Dice) dice = dice_new_seeded(length);
    g_autoptr(Reply) reply = answer_message(system, dice, bytes, length);
    EXPECT(g_utf8_validate_len(reply->text->str, reply->text->len, NULL));
    EXPECT(!reply->error || g_str_has_prefix(reply->text->str, "Error: "));
    EXPECT(!(reply->flags.success && reply->flags.failure) || strchr(reply->text->str, '\n'));
    EXPECT(reply->text->len > 0 || !(reply->flags.success || reply->flags.failure));
    return g_strdup(reply->text->str);
}

gboolean
fuzz_try(const char *bytes, gsize length)
{
    g_autoptr(GPtrArray) systems = system_list();
    gboolean answered = FALSE;
    for (guint i = 0; i < systems->len; i++) {
        g_autofree char *answer = dup_answer(systems->pdata[i], bytes, length);
        answered |= *answer != '\0';
        if (i == length % systems->len) {
            g_autofree char *again = dup_answer(systems->pdata[i], bytes, length);
            EXPECT_SAME(answer, again);
        }
    }
    return answered;
}

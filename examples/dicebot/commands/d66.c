#include "commands/commands.h"

#include "core/roll.h"
#include "core/scan.h"

typedef struct {
    const char *spelling;
    D66Order order;
} Form;

static const Form FORMS[] = {
    {"D66", D66_AS_ROLLED},  {"D66N", D66_AS_ROLLED},  {"D66A", D66_ASCENDING},
    {"D66S", D66_ASCENDING}, {"D66D", D66_DESCENDING},
};

static const Form *
find_form(const char *text)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        const char *at = text;
        if (scan_word(&at, FORMS[i].spelling) && is_command_end(at))
            return &FORMS[i];
    }
    return NULL;
}

bool
is_d66(const char *text)
{
    return find_form(text) != NULL;
}

void
roll_d66_command(const char *text, Reply *reply)
{
    const Form *form = find_form(text);
    if (form)
        g_string_append_printf(reply->text, "(%s)" THEN "%d", form->spelling,
                               roll_d66(reply, form->order));
}

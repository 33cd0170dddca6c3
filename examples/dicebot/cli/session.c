#include "cli/session.h"

#include "core/answer.h"

#include <json-glib/json-glib.h>
#include <stdio.h>

Reply *
session_answer(const Session *session, const char *text, gsize length)
{
    g_autoptr(Reply) reply = answer_message(session->system, session->dice, text, length);
    const char *mismatch = dice_get_mismatch(session->dice);
    if (!mismatch)
        return g_steal_pointer(&reply);
    fprintf(stderr, "dicebot: %s\n", mismatch);
    return NULL;
}

static char *
to_json(const Reply *reply)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "output", reply->text->str);
    json_object_set_boolean_member(object, "secret", reply->secret);
    json_object_set_boolean_member(object, "success", reply->flags.success);
    json_object_set_boolean_member(object, "failure", reply->flags.failure);
    json_object_set_boolean_member(object, "critical", reply->flags.critical);
    json_object_set_boolean_member(object, "fumble", reply->flags.fumble);
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    return json_to_string(node, FALSE);
}

void
session_print(const Session *session, const Reply *reply)
{
    if (session->is_json) {
        g_autofree char *json = to_json(reply);
        puts(json);
    } else if (reply->text->len > 0) {
        puts(reply->text->str);
    }
}

void
print_systems(void)
{
    g_autoptr(GPtrArray) systems = system_list();
    for (guint i = 0; i < systems->len; i++) {
        const GameSystem *system = systems->pdata[i];
        printf("%-15s %s\n", system->id, system->name);
    }
}

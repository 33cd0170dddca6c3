/* Finding, losing and changing games, with stand-ins on the test's own ports. */
#include "../document/fixture.h"
#include "ports.h"

#include "attach/attachment.h"
#include "debug/debugger.h"
#include "document/tuning.h"

#include <string.h>

#define HELLO "hello 1 Hero x lua\ninstance 1 running Idle \"\"\n"

typedef struct {
    GSocket *listener;
    const char *hello;
    GSocket *caller; /* that has yet to say what it wants */
    GSocket *editor;
    GString *heard; /* from the editor */
    gboolean is_deaf;
    guint timer;
} Mock;

static const char *
receive_text(GSocket *socket)
{
    static char bytes[4096];
    gssize length =
        g_socket_receive_with_blocking(socket, bytes, sizeof bytes - 1, FALSE, NULL, NULL);
    bytes[MAX(length, 0)] = '\0';
    return bytes;
}

static gboolean
serve(gpointer data)
{
    Mock *mock = data;
    for (const char *text; mock->editor && !mock->is_deaf && *(text = receive_text(mock->editor));)
        g_string_append(mock->heard, text);
    if (!mock->caller)
        mock->caller = g_socket_accept(mock->listener, NULL, NULL);
    const char *handshake = mock->caller ? receive_text(mock->caller) : "";
    if (!*handshake)
        return G_SOURCE_CONTINUE;
    g_socket_set_blocking(mock->caller, FALSE);
    send_text(mock->caller, mock->hello);
    if (g_str_has_prefix(handshake, "karakuri-debug 1 attach\n"))
        g_set_object(&mock->editor, mock->caller);
    else
        CHECK_STR(handshake, "karakuri-debug 1 list\n");
    g_clear_object(&mock->caller);
    return G_SOURCE_CONTINUE;
}

static Mock *
start_mock(guint port, const char *hello)
{
    Mock *mock = g_new(Mock, 1);
    *mock = (Mock){listen_at((guint16)port), hello, .heard = g_string_new(NULL)};
    mock->timer = g_timeout_add(5, serve, mock);
    return mock;
}

static void
stop_mock(Mock *mock)
{
    g_source_remove(mock->timer);
    g_clear_object(&mock->caller);
    g_clear_object(&mock->editor);
    g_object_unref(mock->listener);
    g_string_free(mock->heard, TRUE);
    g_free(mock);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mock, stop_mock)

static KkAttachment *
attach(KkDocument *document, const char *ports)
{
    g_setenv("KARAKURI_DEBUG_PORT", ports, TRUE);
    KkAttachment *attachment = kk_attachment_new(document);
    kk_attachment_start(attachment);
    return attachment;
}

static guint
count_offers(KkAttachment *attachment)
{
    g_autoptr(GPtrArray) offers = kk_attachment_list_offers(attachment);
    return offers->len;
}

static void
set_speed(KkDocument *document, double speed)
{
    kk_edit_tune(document, kk_program_find_decl(kk_document_get_program(document), "speed"),
                 kk_float(speed), FALSE);
}

TEST(waits_for_its_own_machine_and_finds_it_again_after_a_restart)
{
    guint port = reserve_ports(5);
    g_autoptr(Mock) door = start_mock(port, "hello 1 Door x c\n");
    g_autoptr(Mock) newer = start_mock(port + 1, "hello 2 Hero x c\n");
    g_autoptr(Mock) web = start_mock(port + 2, "HTTP/1.1 400 Bad Request\r\n\r\n");
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autoptr(KkAttachment) attachment = attach(document, format_text("%u-%u", port, port + 4));
    AWAIT(count_offers(attachment) == 2);
    CHECK_INT(kk_attachment_get_phase(attachment), KK_PHASE_LOOKING);

    Mock *first = start_mock(port + 3, HELLO);
    AWAIT(strstr(first->heard->str, "watch 1\n"));
    set_speed(document, 4);
    AWAIT(strstr(first->heard->str, "set * speed 4\n"));
    stop_mock(first);
    AWAIT(kk_attachment_get_phase(attachment) == KK_PHASE_LOST);
    g_autoptr(Mock) second = start_mock(port + 4, HELLO);
    AWAIT(strstr(second->heard->str, "set * speed 4\n"));
    CHECK(!door->editor && !newer->editor && !web->editor);
}

TEST(goes_over_to_another_game_and_yields_to_another_editor)
{
    guint port = reserve_ports(2);
    g_autoptr(Mock) first = start_mock(port, HELLO);
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autoptr(KkAttachment) attachment = attach(document, format_text("%u-%u", port, port + 1));
    AWAIT(first->editor);
    g_autoptr(Mock) second = start_mock(port + 1, HELLO);
    kk_attachment_set_browsing(attachment, TRUE);
    AWAIT(count_offers(attachment) == 2);
    kk_attachment_choose(attachment, (guint16)(port + 1));
    AWAIT(strstr(second->heard->str, "watch 1\n"));
    CHECK(kk_debugger_get_instance(kk_debugger_for_document(document)));

    guint n_dismissals = 0;
    g_signal_connect_swapped(attachment, "dismissed", G_CALLBACK(count_call), &n_dismissals);
    send_text(second->editor, "bye\n");
    AWAIT(n_dismissals == 1);
    CHECK_INT(kk_attachment_get_phase(attachment), KK_PHASE_OFF);
    CHECK(!kk_debugger_get_instance(kk_debugger_for_document(document)));
}

TEST(a_game_that_stops_holds_nothing_up_and_later_gets_the_last_value)
{
    guint port = reserve_ports(1);
    g_autoptr(Mock) mock = start_mock(port, HELLO);
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autoptr(KkAttachment) attachment = attach(document, format_text("%u", port));
    AWAIT(strstr(mock->heard->str, "watch 1\n"));
    send_text(mock->editor, "view 1 running 1\nend\n");
    KkInstance *instance = KK_INSTANCE(kk_attachment_get_game(attachment));
    AWAIT(kk_instance_get_status(instance)->tick == 1);

    /* More than the system holds for a socket. */
    mock->is_deaf = TRUE;
    g_autofree char *filler = g_strnfill(4000, 'x');
    for (int i = 0; i < 3000; i++)
        kk_instance_set_value(instance, "filler", kk_string(filler));
    AWAIT(kk_attachment_get_phase(attachment) == KK_PHASE_SILENT);
    set_speed(document, 3);
    set_speed(document, 7);
    send_text(mock->editor, "beat\n");
    AWAIT(kk_attachment_get_phase(attachment) == KK_PHASE_LIVE);
    mock->is_deaf = FALSE;
    AWAIT(g_str_has_suffix(mock->heard->str, "set * speed 7\n"));
    CHECK_LACKS(mock->heard->str, "speed 3");
}

TEST(looks_nowhere_unless_the_ports_make_sense)
{
    const char *ports[] = {"off", "0", "9-8", "65536", "1-x", "-"};
    for (gsize i = 0; i < G_N_ELEMENTS(ports); i++) {
        g_autoptr(KkFinder) finder = kk_finder_new(ports[i]);
        CHECK(!kk_finder_has_ports(finder));
    }
}

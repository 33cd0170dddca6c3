#include "fixture.h"

#include "model/load.h"
#include "model/save.h"

#include <string.h>

const char SAMPLE[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<machine format=\"1\" name=\"Hero\" start=\"Idle\">\n"
                      "  <param name=\"speed\" type=\"float\" value=\"2.5\" max=\"9.5\"/>\n"
                      "  <var name=\"hits\" type=\"int\"/>\n"
                      "  <var name=\"hits_max\" type=\"int\"/>\n"
                      "  <action name=\"say\" args=\"string text\"/>\n"
                      "  <state name=\"Idle\">\n"
                      "    <branch to=\"Run\">hits > hits_max</branch>\n"
                      "    <branch to=\"RunFast\"/>\n"
                      "  </state>\n"
                      "  <state name=\"Run\">\n"
                      "    <init>say(\"Run\"); say(\"hits\")</init>\n"
                      "    <branch to=\"RunFast\" do=\"hits = 0\"/>\n"
                      "  </state>\n"
                      "  <state name=\"RunFast\">\n"
                      "    <wait>speed > 3</wait>\n"
                      "    <branch to=\"Run\"/>\n"
                      "  </state>\n"
                      "  <layout>\n"
                      "    <node state=\"Idle\" x=\"0\" y=\"0\"/>\n"
                      "    <node state=\"Run\" x=\"200.5\" y=\"0\"/>\n"
                      "    <node state=\"RunFast\" x=\"400\" y=\"100\"/>\n"
                      "  </layout>\n"
                      "</machine>\n";

/* GLib reads this once, so only a relative path follows each case into its own folder. */
__attribute__((constructor)) static void
keep_state_in_the_case(void)
{
    g_setenv("XDG_STATE_HOME", "state", TRUE);
}

KkDocument *
open_text(const char *xml)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkMachine *machine = kk_machine_load_bytes("test.ksm", xml, strlen(xml), diagnostics);
    REQUIRE(machine);
    return kk_document_new(machine);
}

KkDocument *
open_body(const char *body)
{
    return open_text(format_text("<machine format='1' name='M' start='A'>%s</machine>", body));
}

KkStorage *
open_sample_file(const char *path)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    write_file(path, SAMPLE);
    KkStorage *storage = kk_storage_open(path, diagnostics);
    REQUIRE(storage);
    return storage;
}

const char *
xml_of(KkDocument *document)
{
    g_autoptr(GString) xml = kk_machine_to_xml(kk_document_get_machine(document));
    return format_text("%s", xml->str);
}

const char *
messages_of(const KkDiagnostics *diagnostics)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < diagnostics->items->len; i++)
        g_string_append_printf(text, "%s\n",
                               ((KkDiagnostic *)diagnostics->items->pdata[i])->message);
    return format_text("%s", text->str);
}

const char *
problems_of(KkDocument *document)
{
    return messages_of(kk_document_get_problems(document));
}

const char *
replaced(const char *text, const char *old, const char *replacement)
{
    g_autoptr(GString) result = g_string_new(text);
    REQUIRE(g_string_replace(result, old, replacement, 0) > 0);
    return format_text("%s", result->str);
}

const KkElement *
root_of(KkDocument *document)
{
    return kk_document_get_machine(document)->root;
}

const KkElement *
state_of(KkDocument *document, const char *name)
{
    const KkElement *state = kk_document_find_state(document, name);
    REQUIRE(state);
    return state;
}

const KkElement *
decl_of(KkDocument *document, const char *name)
{
    const KkDecl *decl = kk_program_find_decl(kk_document_get_program(document), name);
    REQUIRE(decl);
    return decl->element;
}

const KkElement *
nth_child(const KkElement *parent, KkTag tag, guint index)
{
    const KkElement *child = kk_element_find_child(parent, tag);
    for (; child && index > 0; index--)
        child = kk_element_find_next(child, tag);
    REQUIRE(child);
    return child;
}

GPtrArray *
list_of(const KkElement *const *elements)
{
    GPtrArray *list = g_ptr_array_new();
    for (; *elements; elements++)
        g_ptr_array_add(list, (gpointer)*elements);
    return list;
}

void
type_note(KkDocument *document, const char *text)
{
    kk_edit_set_child_text(document, root_of(document), KK_TAG_NOTE, text);
}

gboolean
keep_waiting(gint64 since, gboolean done)
{
    REQUIRE(done || g_get_monotonic_time() - since < G_TIME_SPAN_MINUTE);
    if (!done && !g_main_context_iteration(NULL, FALSE))
        g_usleep(2 * G_TIME_SPAN_MILLISECOND);
    return !done;
}

void
count_call(guint *count)
{
    (*count)++;
}

guint32
read_setting(const char *name, guint32 fallback)
{
    const char *text = g_getenv(name);
    return text ? (guint32)g_ascii_strtoull(text, NULL, 10) : fallback;
}

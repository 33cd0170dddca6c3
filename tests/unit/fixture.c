#include "unit/fixture.h"

#include "model/load.h"

#include <string.h>

Fixture
fixture_new(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *body = g_strdup_vprintf(format, args);
    va_end(args);
    const char *xml = format_text("<machine format='1' name='M' start='A'>\n%s</machine>\n", body);

    Fixture fixture = {.diagnostics = kk_diagnostics_new()};
    fixture.machine = kk_machine_load_bytes("m.ksm", xml, strlen(xml), fixture.diagnostics);
    if (!fixture.machine)
        harness_abandon(__FILE__, __LINE__, messages_of(fixture.diagnostics));
    fixture.program = kk_program_check(fixture.machine, fixture.diagnostics);
    return fixture;
}

Fixture
fixture_require_sound(Fixture fixture)
{
    if (fixture.diagnostics->n_errors > 0)
        harness_abandon(__FILE__, __LINE__, messages_of(fixture.diagnostics));
    return fixture;
}

void
fixture_clear(Fixture *fixture)
{
    g_clear_pointer(&fixture->program, kk_program_free);
    g_clear_pointer(&fixture->machine, kk_machine_free);
    g_clear_pointer(&fixture->diagnostics, kk_diagnostics_free);
}

const KkState *
state_named(const Fixture *fixture, const char *name)
{
    const KkState *state = kk_program_find_state(fixture->program, name);
    REQUIRE(state);
    return state;
}

const KkDecl *
decl_named(const Fixture *fixture, const char *name)
{
    const KkDecl *decl = kk_program_find_decl(fixture->program, name);
    REQUIRE(decl);
    return decl;
}

const char *
messages_of(const KkDiagnostics *diagnostics)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", diagnostic->message);
        if (diagnostic->suggestion)
            g_string_append_printf(text, " -> %s", diagnostic->suggestion);
        if (diagnostic->code)
            g_string_append_printf(text, " [%s]", diagnostic->code);
    }
    return format_text("%s", text->str);
}

const char *
first_position(const KkDiagnostics *diagnostics)
{
    REQUIRE(diagnostics->items->len > 0);
    const KkDiagnostic *diagnostic = diagnostics->items->pdata[0];
    REQUIRE(diagnostic->source);
    KkPosition position = kk_source_get_position(diagnostic->source, diagnostic->offset);
    return format_text("%u:%u", position.line, position.column);
}

const char *
escaped(const char *text)
{
    g_autofree char *xml = g_markup_escape_text(text, -1);
    return format_text("%s", xml);
}

const char *
repeated(const char *text, guint count)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append(all, text);
    return format_text("%s", all->str);
}

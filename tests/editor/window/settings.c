/* The Settings tab of the sidebar. */
#include "driver/driver.h"

#define MACHINE(params)                                                                            \
    "<machine format='1' name='M' start='A'>" params "<state name='A' kind='end'/></machine>"

static void
open_settings(const char *xml, const char *locale)
{
    write_file("m.ksm", xml);
    START_EDITOR(.file = "m.ksm", .locale = locale);
    expect_shown("KkSurface");
    click("sidebar_tabs > Settings");
}

TEST(a_slow_drag_is_one_step_and_the_wheel_changes_nothing)
{
    open_settings(MACHINE("<param name='sight' type='float' value='8' min='1' max='30'>"
                          "How &lt;b>far&lt;/b>.</param>"),
                  NULL);
    expect_text("KkSettingRow", "sight\n8.0\n1.0\n30.0\nHow <b>far</b>.");
    hover("slider");
    send_input("click 4 click 4");
    expect_xml("value=\"8\"");

    send_input("mousedown 1 mousemove_relative 12 0");
    expect_xml("value=\"??.?\"");
    /* Longer than the pause that ends a burst of typing. */
    send_input("sleep 2.1 mousemove_relative 300 0");
    expect_xml("value=\"30.0\"");
    send_input("mouseup 1");
    slide("slider", -100);
    expect_xml("value=\"1.0\"");
    press("Right Right");
    expect_xml("value=\"1.2\"");

    press("ctrl+z");
    expect_xml("value=\"1.0\"");
    press("ctrl+z");
    expect_xml("value=\"30.0\"");
    press("ctrl+z");
    expect_text("number", "8.0");
    expect_title("m.ksm – Karakuri");
    quit_program();
}

TEST(takes_typed_values_and_explains_those_that_it_cannot)
{
    open_settings(MACHINE("<param name='lives' type='int' value='99' min='1' max='9'/>"
                          "<param name='speed' type='float' min='0'/>"
                          "<param name='hard' type='bool'/><param name='motto' type='string'/>"),
                  "de_DE");
    expect_text("KkSettingRow > fault", "above its max");
    CHECK_STR(ask("unnamed", NULL), "");
    fill("number", "0");
    press("Return");
    expect_xml("\"lives\" type=\"int\" value=\"1\"");
    expect_text("KkSettingRow > fault", "From 1 to 9.");
    fill("number", "many");
    press("Return");
    expect_text("KkSettingRow > fault", "whole number");
    press("Up");
    expect_xml("\"lives\" type=\"int\" value=\"2\"");
    expect_gone("KkSettingRow > fault");

    expect_text("KkSettingRow #2", "At least 0.0.");
    fill("number #2", "2,5");
    click("flag");
    expect_xml("value=\"2.5\"*value=\"true\"");
    fill("words", "<go> & \"see\"");
    press("ctrl+s");
    expect_file("m.ksm", "value=\"&lt;go> &amp; &quot;see&quot;\"");
    quit_program();
}

TEST(follows_the_declarations)
{
    open_settings(MACHINE(""), NULL);
    click("KkSettings > Add Setting");
    type("pace");
    press("Return");
    expect_shown("KkSettingRow > pace");
    click("item:A");
    click("KkSettingRow > pace");
    fill("KkDeclarationPage > min > entry", "0");
    fill("KkDeclarationPage > max > entry", "7");
    press("Return");
    expect_shown("slider");
    click("KkDeclarationPage > delete");
    expect_shown("KkSettings > Add Setting");
    press("ctrl+f");
    expect_focus("KkOutline > query");
    quit_without_saving();
}

TEST(reaches_each_of_many_settings)
{
    g_autoptr(GString) params = g_string_new(NULL);
    for (int i = 0; i < 1000; i++)
        g_string_append_printf(params, "<param name='p%d' type='bool'>Rule %d.</param>", i, i);
    write_file("m.ksm", format_text(MACHINE("%s"), params->str));
    START_EDITOR(.file = "m.ksm");
    press("shift+alt+s");
    expect_focus("Find a setting");
    expect_gone("KkSettings > p30");
    hover("KkSettings > p2");
    for (Wait wait = {.what = "more rows"}; !*ask("shown", "KkSettings > p30"); keep_waiting(&wait))
        send_input("click --repeat 5 --delay 0 5");
    fill("Find a setting", "RULE 987");
    press("Tab space");
    expect_xml("\"p987\" type=\"bool\" value=\"true\"");
    quit_without_saving();
}

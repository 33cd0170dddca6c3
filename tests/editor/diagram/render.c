/* `karakuri render`. */
#include "fixture.h"

#define RENDER(...) RUN("DISPLAY=", "WAYLAND_DISPLAY=", "karakuri", "render", __VA_ARGS__)
#define ADVENTURE source_path("examples/adventure/adventure.ksm")

static KkPoint
png_size(const char *path)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    CHECK_INT(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    KkPoint size = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    cairo_surface_destroy(image);
    return size;
}

static void
check_refuses(Outcome outcome, int status, const char *message)
{
    CHECK_STATUS(outcome, status);
    CHECK_CONTAINS(outcome.err, message);
}

TEST(writes_three_formats)
{
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "a.svg"), 0);
    CHECK_CONTAINS(read_file("a.svg"), "</svg>");
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "a.PDF"), 0);
    CHECK(g_str_has_prefix(read_file("a.PDF"), "%PDF-"));
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "a.png", "--scale", "0.5"), 0);
    CHECK(png_size("a.png").x > 1000);
}

TEST(options_change_the_picture)
{
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "two.png", "--group", "Shop"), 0);
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "one.png", "--group", "Shop", "--scale", "1"), 0);
    CHECK(png_size("one.png").x < 1000);
    CHECK_FLOAT(png_size("two.png").x, 2 * png_size("one.png").x);
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "light.svg"), 0);
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "dark.svg", "--dark"), 0);
    CHECK_STATUS(RENDER(ADVENTURE, "-o", "again.svg"), 0);
    CHECK_STATUS(RUN("cmp", "light.svg", "dark.svg"), 1);
    CHECK_STATUS(RUN("cmp", "light.svg", "again.svg"), 0);
}

static const char *
render_label(const char *label)
{
    g_autofree char *xml = g_markup_printf_escaped(
        "<machine format='1'><state name='A' label='%s'><init>%s</init><branch to='%s'/></state>"
        "<layout><sticky>%s</sticky></layout></machine>",
        label, label, label, label);
    write_file("m.ksm", xml);
    Outcome outcome = RENDER("m.ksm", "-o", "m.svg");
    CHECK_STATUS(outcome, 0);
    CHECK_STR(outcome.err, "");
    return read_file("m.svg");
}

TEST(markup_stays_text_in_a_machine_with_errors)
{
    CHECK(!g_str_equal(render_label("<span>x</span>"), render_label("x")));
    CHECK_LACKS(render_label("<script>&%s%n 待機"), "<script");
}

TEST(an_empty_machine_is_a_blank_page)
{
    write_file("m.ksm", "<machine format='1'/>");
    CHECK_STATUS(RENDER("m.ksm", "-o", "m.png"), 0);
    CHECK(png_size("m.png").x > 0);
}

TEST(a_huge_png_is_made_smaller)
{
    write_file("m.ksm", "<machine format='1'><state name='A'><branch to='B'/></state>"
                        "<state name='B'/><layout><node state='A' x='0' y='0'/>"
                        "<node state='B' x='900000' y='9000'/></layout></machine>");
    CHECK_STATUS(RENDER("m.ksm", "-o", "m.png"), 0);
    CHECK_FLOAT(png_size("m.png").x, 16000);
}

TEST(wrong_calls)
{
    check_refuses(RENDER(ADVENTURE), 2, "needs -o OUT");
    check_refuses(RENDER(ADVENTURE, "-o", "a.jpg"), 2, ".svg, .png or .pdf");
    check_refuses(RENDER(ADVENTURE, "-o", "a.png", "--scale", "0"), 2, "--scale");
    check_refuses(RENDER(ADVENTURE, "-o", "a.png", "--scale", "big"), 2, "--scale");
}

TEST(a_fault_leaves_the_old_picture)
{
    write_file("a.svg", "old");
    write_file("bad.ksm", "<machine format='1'>\n<state");
    check_refuses(RENDER("bad.ksm", "-o", "a.svg"), 1, "bad.ksm:2:");
    check_refuses(RENDER(ADVENTURE, "-o", "a.svg", "--group", "Batle"), 1, "'Battle'");
    check_refuses(RENDER(ADVENTURE, "-o", "a.svg/b.svg"), 1, "a.svg/b.svg");
    CHECK_STR(read_file("a.svg"), "old");
}

TEST(says_so_when_built_without_the_editor)
{
    CHECK_STATUS(RUN("cp", build_path("karakuri"), "alone"), 0);
    check_refuses(RUN("./alone", "render", ADVENTURE, "-o", "a.svg"), 1, "with the editor");
}

TEST(the_example_is_sound)
{
    CHECK_STATUS(KARAKURI("check", "--strict", ADVENTURE), 0);
    CHECK_STATUS(KARAKURI("fmt", "--check", ADVENTURE), 0);
    const char *scenario = source_path("examples/adventure/adventure.scenario");
    CHECK_STATUS(KARAKURI("run", ADVENTURE, "--scenario", scenario), 0);
}

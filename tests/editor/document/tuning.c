#include "document/tuning.h"
#include "fixture.h"

#include <string.h>

static KkDocument *
open_param(const char *attributes)
{
    return open_body(format_text("<param name='p' %s/><state name='A' kind='end'/>", attributes));
}

static const KkDecl *
param_of(KkDocument *document)
{
    return kk_program_find_decl(kk_document_get_program(document), "p");
}

static const char *
text_of(KkScalar value)
{
    g_autofree char *text = kk_tuning_dup_text(value);
    return format_text("%s", text);
}

TEST(a_slider_rises_through_round_values_from_end_to_end)
{
    static const struct {
        const char *type, *min, *max;
        gsize longest;
    } RANGES[] = {
        {"int", "1", "3", 1},
        {"int", "0", "20000", 5},
        {"int", "-2147483648", "2147483647", 11},
        {"float", "0.0", "1.0", 4},
        {"float", "-0.35", "0.35", 6},
        {"float", "0.001", "1000.0", 6},
        {"float", "-1.7e308", "1.7e308", 400},
        {"float", "0.0", "1e-300", 400},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(RANGES); i++) {
        g_autoptr(KkDocument) document = open_param(format_text(
            "type='%s' min='%s' max='%s'", RANGES[i].type, RANGES[i].min, RANGES[i].max));
        REQUIRE(kk_tuning_has_slider(param_of(document)));
        KkScalar last = param_of(document)->min;
        CHECK(kk_scalar_equal(kk_tuning_value_at(param_of(document), 0), last));
        for (int pixel = 0; pixel <= 137; pixel++) {
            KkScalar value = kk_tuning_value_at(param_of(document), pixel / 137.0);
            CHECK(kk_scalar_number(value) >= kk_scalar_number(last));
            CHECK(strlen(text_of(value)) <= RANGES[i].longest);
            kk_edit_tune(document, param_of(document), value, TRUE);
            CHECK_INT(kk_document_get_problems(document)->n_errors, 0);
            last =
                kk_tuning_value_at(param_of(document), kk_tuning_get_position(param_of(document)));
            CHECK(kk_scalar_equal(last, value));
        }
        CHECK(kk_scalar_equal(last, param_of(document)->max));
    }
}

TEST(a_wide_range_leaves_room_for_small_values)
{
    g_autoptr(KkDocument) wide = open_param("type='int' value='5' min='1' max='999'");
    g_autoptr(KkDocument) share = open_param("type='int' value='25' min='0' max='100'");
    CHECK(kk_tuning_get_position(param_of(wide)) > 0.1);
    CHECK_FLOAT(kk_tuning_get_position(param_of(share)), 0.25);
}

TEST(steps_stay_within_the_range)
{
    g_autoptr(KkDocument) free_float = open_param("type='float' value='0.2'");
    g_autoptr(KkDocument) top = open_param("type='int' value='2147483647' min='2147483646'");
    CHECK_STR(text_of(kk_tuning_step(param_of(free_float), 1)), "0.3");
    CHECK_STR(text_of(kk_tuning_step(param_of(free_float), -2)), "0.0");
    CHECK_STR(text_of(kk_tuning_step(param_of(top), 1)), "2147483647");
    CHECK_STR(text_of(kk_tuning_step(param_of(top), -10)), "2147483646");
    CHECK(!kk_tuning_has_slider(param_of(top)));
}

TEST(reads_numbers_as_people_type_them)
{
    const char *halves[] = {"-0.5", " -0,5 ", "-.5", "－０．５", "ー０。５"};
    KkScalar value;
    for (gsize i = 0; i < G_N_ELEMENTS(halves); i++)
        CHECK(kk_tuning_parse(KK_TYPE_FLOAT, halves[i], &value) && value.real == -0.5);
    CHECK(!kk_tuning_parse(KK_TYPE_INT, "1,000", &value));
    CHECK(!kk_tuning_parse(KK_TYPE_FLOAT, "", &value));
    CHECK(!kk_tuning_parse(KK_TYPE_FLOAT, "nan", &value));
}

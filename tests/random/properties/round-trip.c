/* Saving is canonical, and loading then saving loses nothing. libxml2's tree is the witness: it
 * shares no code with the model. */
#include "disguise.h"
#include "seeds.h"

#include "model/load.h"
#include "model/save.h"
#include "random/sample.h"
#include "support/harness.h"

#include <libxml/parser.h>
#include <string.h>

/* The elements whose children a save may sort, and the children whose order has a meaning. */
static const struct {
    const char *name;
    const char *children;
} CONTAINERS[] = {
    {"machine", " note field param var event action query state layout "},
    {"state", " note field init update wait postwait exit branch interrupt "},
    {"layout", " group node sticky thumbnail "},
    {"node", ""},
};

static void describe(GString *out, const xmlNode *node);

static gboolean
is_text(const xmlNode *node)
{
    return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

static int
compare_lines(gconstpointer left, gconstpointer right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static void
append_sorted(GString *out, GPtrArray *lines)
{
    g_ptr_array_sort(lines, compare_lines);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(out, "%s\n", (const char *)lines->pdata[i]);
}

static void
add_words(GPtrArray *lines, GString *text)
{
    g_auto(GStrv) words = g_strsplit_set(text->str, " \t\r\n", -1);
    for (char **word = words; *word; word++) {
        if (**word)
            g_ptr_array_add(lines, g_strconcat("word ", *word, NULL));
    }
    g_string_truncate(text, 0);
}

static guint
count_namesakes_before(const xmlNode *element)
{
    guint count = 0;
    for (const xmlNode *other = element->prev; other; other = other->prev)
        count += other->type == XML_ELEMENT_NODE && xmlStrEqual(other->name, element->name);
    return count;
}

static void
describe_container(GString *out, const xmlNode *parent, const char *ordered)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlNode *child = parent->children; child; child = child->next) {
        if (is_text(child)) {
            g_string_append(text, (const char *)child->content);
            continue;
        }
        add_words(lines, text);
        GString *line = g_string_new(NULL);
        g_autofree char *word = g_strdup_printf(" %s ", child->name);
        if (strstr(ordered, word))
            g_string_append_printf(line, "%u: ", count_namesakes_before(child));
        describe(line, child);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
    add_words(lines, text);
    append_sorted(out, lines);
}

static void
describe_attributes(GString *out, const xmlNode *element)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        xmlChar *value = xmlNodeGetContent((const xmlNode *)attribute);
        const xmlChar *prefix = attribute->ns ? attribute->ns->prefix : BAD_CAST "";
        g_ptr_array_add(lines, g_strdup_printf("@%s:%s=«%s»", prefix, attribute->name, value));
        xmlFree(value);
    }
    append_sorted(out, lines);
}

/* The same text for two files only if they differ in nothing but what a save may change. */
static void
describe(GString *out, const xmlNode *node)
{
    if (node->type != XML_ELEMENT_NODE) {
        const char *content = node->content ? (const char *)node->content : "";
        if (is_text(node))
            g_string_append(out, content);
        else
            g_string_append_printf(out, "«%s: %s»", node->name, content);
        return;
    }
    g_string_append_printf(out, "«%s\n", node->name);
    describe_attributes(out, node);
    const char *ordered = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(CONTAINERS); i++)
        ordered =
            xmlStrEqual(node->name, BAD_CAST CONTAINERS[i].name) ? CONTAINERS[i].children : ordered;
    if (ordered)
        describe_container(out, node, ordered);
    for (const xmlNode *child = node->children; child && !ordered; child = child->next)
        describe(out, child);
    g_string_append(out, "»");
}

static char *
dup_content(const char *xml)
{
    xmlDoc *document = xmlReadDoc(BAD_CAST xml, NULL, NULL, 0);
    REQUIRE(document);
    GString *out = g_string_new(NULL);
    for (const xmlNode *node = document->children; node; node = node->next)
        describe(out, node);
    xmlFreeDoc(document);
    return g_string_free(out, FALSE);
}

static gboolean
have_same_content(const char *xml, const char *other_xml)
{
    g_autofree char *content = dup_content(xml);
    g_autofree char *other = dup_content(other_xml);
    return g_str_equal(content, other);
}

/* Empty if the file is refused. */
static char *
dup_resaved(const char *xml)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load_bytes("a.ksm", xml, strlen(xml), diagnostics);
    return machine ? g_string_free(kk_machine_to_xml(machine), FALSE) : g_strdup("");
}

static gboolean
survives(guint32 seed, const char *xml)
{
    g_autofree char *once = dup_resaved(xml);
    g_autofree char *twice = dup_resaved(once);
    if (CHECK(*once) && CHECK(have_same_content(xml, once)) && CHECK_STR(twice, once))
        return TRUE;
    const char *folder = seeds_failure_folder("round-trip", seed);
    write_file(format_text("%s/loaded.ksm", folder), xml);
    write_file(format_text("%s/saved.ksm", folder), once);
    return FAIL("seed %u: the files are in %s", seed, folder);
}

static void
try_disguises(Disguise disguise)
{
    Seeds seeds = seeds_wanted(200);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(RandomSample) sample = random_sample_new(seed);
        g_autofree char *xml = dup_disguised(rand, sample->xml->str, disguise);
        if (!survives(seed, xml))
            return;
    }
}

TEST(a_canonical_file_changes_no_byte)
{
    Seeds seeds = seeds_wanted(200);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(RandomSample) sample = random_sample_new(seed);
        g_autofree char *saved = dup_resaved(sample->xml->str);
        if (!CHECK_STR(saved, sample->xml->str)) {
            FAIL("seed %u", seed);
            return;
        }
    }
}

TEST(comments_cdata_and_any_order_survive)
{
    try_disguises(DISGUISE_HARMLESS);
}

TEST(faults_survive)
{
    try_disguises(DISGUISE_FAULTY);
}

TEST(the_witness_sees_each_kind_of_loss)
{
    static const char *const whole =
        "<machine a='1'><!--c--><x>t</x>w<state><wait>1<!--d--> 2</wait>"
        "<branch to='A'/><branch to='B'/></state></machine>";
    static const char *const losses[][2] = {
        {" a='1'", ""},
        {"<!--c-->", ""},
        {"<x>t</x>", "<x/>"},
        {">w<", "><"},
        {"<!--d--> 2", " 2<!--d-->"},
        {"> 2", ">2"},
        {"'A'/><branch to='B'", "'B'/><branch to='A'"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(losses); i++) {
        g_autoptr(GString) changed = g_string_new(whole);
        CHECK_INT(g_string_replace(changed, losses[i][0], losses[i][1], 0), 1);
        CHECK(!have_same_content(whole, changed->str));
    }
}

TEST(fmt_is_idempotent)
{
    Seeds seeds = seeds_wanted(40);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(RandomSample) sample = random_sample_new(seed);
        g_autofree char *xml = dup_disguised(rand, sample->xml->str, DISGUISE_HARMLESS);
        g_autofree char *canonical = dup_resaved(xml);
        write_file("a.ksm", xml);
        gboolean passed = TRUE;
        for (int pass = 0; pass < 2 && passed; pass++)
            passed = CHECK_STATUS(KARAKURI("fmt", "a.ksm"), 0) &&
                     CHECK_STR(read_file("a.ksm"), canonical) &&
                     CHECK_STATUS(KARAKURI("fmt", "--check", "a.ksm"), 0);
        if (!passed) {
            FAIL("seed %u", seed);
            return;
        }
    }
}

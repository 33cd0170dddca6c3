/* Lines up one list of children in the three machines, and finds its merged order. */
#include "base/text.h"
#include "team/merger.h"

/* Places the elements of @side that @base has too, and returns the rest. */
static GPtrArray *
place_edited(GArray *trios, const GPtrArray *base, const GPtrArray *elements, KkSide side,
             guint *places, gboolean native)
{
    GPtrArray *added = g_ptr_array_new();
    g_auto(KkPairing) pairing = kk_pair(base, elements, KK_PAIR_EDITED, native);
    for (guint i = 0; i < elements->len; i++) {
        places[i] = pairing.backward[i];
        if (places[i] == KK_UNPAIRED)
            g_ptr_array_add(added, elements->pdata[i]);
        else
            g_array_index(trios, KkTrio, places[i]).in[side] = elements->pdata[i];
    }
    return added;
}

/* @partners gives, for each added element, the number of a trio from @first on that it shares. */
static void
place_added(GArray *trios, const GPtrArray *elements, KkSide side, guint *places,
            const guint *partners, guint first)
{
    for (guint i = 0, n = 0; i < elements->len; i++) {
        if (places[i] != KK_UNPAIRED)
            continue;
        guint partner = partners ? partners[n++] : KK_UNPAIRED;
        places[i] = partner == KK_UNPAIRED ? trios->len : first + partner;
        g_array_set_size(trios, MAX(trios->len, places[i] + 1));
        g_array_index(trios, KkTrio, places[i]).in[side] = elements->pdata[i];
    }
}

static GPtrArray *
list_in_order(GArray *trios, const guint *places, guint count)
{
    GPtrArray *order = g_ptr_array_sized_new(count);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(order, &g_array_index(trios, KkTrio, places ? places[i] : i));
    return order;
}

KkTrios
kk_trios_new(const KkTrio *parent, KkTag list, gboolean native)
{
    g_autoptr(GPtrArray) base = kk_list_children(parent->in[KK_BASE], list);
    g_autoptr(GPtrArray) ours = kk_list_children(parent->in[KK_OURS], list);
    g_autoptr(GPtrArray) theirs = kk_list_children(parent->in[KK_THEIRS], list);
    GArray *trios = g_array_new(FALSE, TRUE, sizeof(KkTrio));
    for (guint i = 0; i < base->len; i++)
        g_array_append_vals(trios, &(KkTrio){.in[KK_BASE] = base->pdata[i]}, 1);

    g_autofree guint *our_places = g_new(guint, ours->len);
    g_autofree guint *their_places = g_new(guint, theirs->len);
    g_autoptr(GPtrArray) our_new = place_edited(trios, base, ours, KK_OURS, our_places, native);
    g_autoptr(GPtrArray) their_new =
        place_edited(trios, base, theirs, KK_THEIRS, their_places, native);
    g_auto(KkPairing) twins = kk_pair(our_new, their_new, KK_PAIR_ADDED, native);
    place_added(trios, ours, KK_OURS, our_places, NULL, base->len);
    place_added(trios, theirs, KK_THEIRS, their_places, twins.backward, base->len);
    return (KkTrios){trios,
                     {list_in_order(trios, NULL, base->len),
                      list_in_order(trios, our_places, ours->len),
                      list_in_order(trios, their_places, theirs->len)}};
}

void
kk_trios_clear(KkTrios *trios)
{
    g_clear_pointer(&trios->trios, g_array_unref);
    for (KkSide side = 0; side < KK_N_SIDES; side++)
        g_clear_pointer(&trios->order[side], g_ptr_array_unref);
}

static gboolean
is_shared(const KkTrio *trio)
{
    return trio->merged && trio->in[KK_OURS] && trio->in[KK_THEIRS];
}

/* The next trio from @cursor on that all three sides have, or NULL. */
static const KkTrio *
next_lasting(const GPtrArray *order, guint *cursor)
{
    while (*cursor < order->len) {
        const KkTrio *trio = order->pdata[(*cursor)++];
        if (is_shared(trio) && trio->in[KK_BASE])
            return trio;
    }
    return NULL;
}

static gboolean
orders_agree(const KkTrios *trios, KkSide a, KkSide b)
{
    for (guint i = 0, j = 0;;) {
        const KkTrio *trio = next_lasting(trios->order[a], &i);
        if (trio != next_lasting(trios->order[b], &j))
            return FALSE;
        if (!trio)
            return TRUE;
    }
}

/* No arrow after this one is ever tried. */
static gboolean
is_otherwise(const KkElement *element)
{
    return element->tag == KK_TAG_BRANCH && kk_is_blank(element->text);
}

static guint
number_of(const KkTrios *trios, const KkTrio *trio)
{
    return (guint)(trio - kk_trios_get(trios, 0));
}

static void
add_kept(GPtrArray *arranged, KkTrio *trio)
{
    if (trio->merged)
        g_ptr_array_add(arranged, trio);
}

/* The order of @leader, with each thing that only @follower has put after all that came before it
 * there. In one gap the leader's own things go first, except an "otherwise". */
static GPtrArray *
interleave(const KkTrios *trios, KkSide leader, KkSide follower)
{
    const GPtrArray *lead = trios->order[leader];
    GPtrArray *arranged = g_ptr_array_new();
    g_autofree gboolean *placed = g_new0(gboolean, trios->trios->len);
    guint next = 0;
    for (guint i = 0; i < trios->order[follower]->len; i++) {
        KkTrio *trio = trios->order[follower]->pdata[i];
        if (!trio->merged)
            continue;
        while (next < lead->len && !placed[number_of(trios, trio)]) {
            KkTrio *ahead = lead->pdata[next];
            if (!trio->in[leader] && ahead->merged &&
                (is_shared(ahead) || is_otherwise(ahead->merged)))
                break;
            add_kept(arranged, ahead);
            placed[number_of(trios, ahead)] = TRUE;
            next++;
        }
        if (!trio->in[leader])
            g_ptr_array_add(arranged, trio);
    }
    while (next < lead->len)
        add_kept(arranged, lead->pdata[next++]);
    return arranged;
}

/* Whether each thing that @side added stands where it put it, relative to all else that it has. */
static gboolean
keeps_additions(const KkTrios *trios, KkSide side, const guint *ranks)
{
    guint latest = 0;
    guint latest_added = 0;
    for (guint i = 0; i < trios->order[side]->len; i++) {
        const KkTrio *trio = trios->order[side]->pdata[i];
        guint rank = ranks[number_of(trios, trio)];
        if (!trio->merged)
            continue;
        if (rank < (trio->in[KK_BASE] ? latest_added : latest))
            return FALSE;
        latest = MAX(latest, rank);
        latest_added = trio->in[KK_BASE] ? latest_added : rank;
    }
    return TRUE;
}

static GPtrArray *
list_hidden(const GPtrArray *order, KkSide side)
{
    GPtrArray *hidden = g_ptr_array_new();
    gboolean ended = FALSE;
    for (guint i = 0; i < order->len; i++) {
        KkTrio *trio = order->pdata[i];
        if (ended)
            g_ptr_array_add(hidden, trio);
        ended = ended || is_otherwise(side < KK_N_SIDES ? trio->in[side] : trio->merged);
    }
    return hidden;
}

/* Whether an "otherwise" now hides a branch that it hid on neither side. */
static gboolean
hides_a_branch(const KkTrios *trios, const GPtrArray *arranged)
{
    g_autofree gboolean *excused = g_new0(gboolean, trios->trios->len);
    for (KkSide side = KK_OURS; side <= KK_THEIRS; side++) {
        g_autoptr(GPtrArray) hidden = list_hidden(trios->order[side], side);
        for (guint i = 0; i < hidden->len; i++)
            excused[number_of(trios, hidden->pdata[i])] = TRUE;
    }
    g_autoptr(GPtrArray) hidden = list_hidden(arranged, KK_N_SIDES);
    for (guint i = 0; i < hidden->len; i++) {
        if (!excused[number_of(trios, hidden->pdata[i])])
            return TRUE;
    }
    return FALSE;
}

static gboolean
suits_both(const KkTrios *trios, const GPtrArray *arranged)
{
    g_autofree guint *ranks = g_new0(guint, trios->trios->len);
    for (guint i = 0; i < arranged->len; i++)
        ranks[number_of(trios, arranged->pdata[i])] = i;
    return keeps_additions(trios, KK_OURS, ranks) && keeps_additions(trios, KK_THEIRS, ranks) &&
           !hides_a_branch(trios, arranged);
}

GPtrArray *
kk_trios_arrange(const KkTrios *trios, KkSide favoured, gboolean *clashed)
{
    gboolean agree = orders_agree(trios, KK_OURS, KK_THEIRS);
    gboolean theirs_leads = !agree && orders_agree(trios, KK_BASE, KK_OURS);
    g_autoptr(GPtrArray) arranged = theirs_leads ? interleave(trios, KK_THEIRS, KK_OURS)
                                                 : interleave(trios, KK_OURS, KK_THEIRS);
    if (!clashed || ((agree || theirs_leads || orders_agree(trios, KK_BASE, KK_THEIRS)) &&
                     suits_both(trios, arranged)))
        return g_steal_pointer(&arranged);
    *clashed = TRUE;
    return interleave(trios, favoured, favoured == KK_OURS ? KK_THEIRS : KK_OURS);
}

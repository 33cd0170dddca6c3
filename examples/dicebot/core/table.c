#include "core/table.h"

static const char *
roll_summed(const Table *table, Reply *reply, int *roll)
{
    Faces faces;
    roll_dice(reply, table->count, table->sides, &faces);
    *roll = faces_sum(&faces);
    for (int i = 0; table->entries[i]; i++) {
        if (i == *roll - table->count)
            return table->entries[i];
    }
    return NULL;
}

static const char *
roll_keyed(const Table *table, Reply *reply, int *roll)
{
    *roll = roll_d66(reply, table->order);
    const D66Entry *entry = table->d66_entries;
    while (entry->text && entry->roll != *roll)
        entry++;
    return entry->text;
}

void
table_roll(const Table *table, Reply *reply)
{
    int roll = 0;
    const char *entry =
        table->d66_entries ? roll_keyed(table, reply, &roll) : roll_summed(table, reply, &roll);
    if (entry)
        g_string_append_printf(reply->text, "%s(%d)" THEN "%s", table->name, roll, entry);
    else
        reply_fail(reply, "%s has no entry for %d", table->name, roll);
}

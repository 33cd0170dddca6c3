/* The commands that game systems have in common. Each takes the text after any secret mark.
 * An is_ function only reads; the function after it needs that to be true, and adds to the reply.
 */
#pragma once

#include "core/reply.h"

typedef struct {
    bool has_target;
    bool meets_target;
} SumOutcome;

/* 2D6+1>=8. The verdict is left to the caller. */
bool is_sum(const char *text);
SumOutcome roll_sum(const char *text, int default_sides, Reply *reply);

/* 2B6+1B4>=3. Returns how many faces match, for the caller to say, or -1 with no comparison. */
bool is_pool(const char *text);
int roll_pool(const char *text, Reply *reply);

/* C1+4/3. After a zero divisor it returns false, and the caller says something for the value. */
bool is_calculation(const char *text);
bool calculate(const char *text, Reply *reply);

/* D66A */
bool is_d66(const char *text);
void roll_d66_command(const char *text, Reply *reply);

/* choice2[a,b,c]. A range can stand for any number of items, so count them first. */
bool is_choice(const char *text);
gint64 count_choice_items(const char *text);
void roll_choice(const char *text, Reply *reply);

typedef struct {
    gint64 count;
    const char *command; /* the end of the text that was parsed */
} Repeat;

/* x3 2D6 */
bool parse_repeat(const char *text, Repeat *repeat);
bool repeat_is_nested(const Repeat *repeat);

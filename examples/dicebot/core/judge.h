/* The host of every machine that judges a game system's command. adding-a-system.md lists the
 * actions and queries that such a machine may declare. */
#pragma once

#include "core/system.h"

typedef struct {
    const char *command;
    Reply *reply;
    GMatchInfo *match;
    Faces faces;
} Judge;

/* Calls `run` if the whole command matches the pattern. */
void judge_command(const char *pattern, void (*run)(Judge *), const char *command, Reply *reply);

bool judge_has(Judge *judge, const char *part);
gint32 judge_number(Judge *judge, const char *part);
gint32 judge_count_faces(const Judge *judge, gint32 face);
void judge_say(Judge *judge, const char *text);

/* A machine's header declares only the functions that it uses, so each is declared here too. */
#define JUDGE_HOST(signature, statement)                                                           \
    signature;                                                                                     \
    signature                                                                                      \
    {                                                                                              \
        Judge *judge = m->user;                                                                    \
        statement;                                                                                 \
    }

/* Defines the handler `prefix_handler`, which runs the generated machine `Type` on each command
 * that matches `pattern`. The pattern's named groups are the parts that the machine can ask for. */
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): Type is a type.
#define DEFINE_JUDGE(Type, prefix, pattern)                                                        \
    JUDGE_HOST(bool prefix##_host_has(Type *m, const char *part),                                  \
               return judge_has(judge, part))                                                      \
    JUDGE_HOST(int32_t prefix##_host_number(Type *m, const char *part),                            \
               return judge_number(judge, part))                                                   \
    JUDGE_HOST(void prefix##_host_roll(Type *m, int32_t count, int32_t sides),                     \
               roll_dice(judge->reply, count, sides, &judge->faces))                               \
    JUDGE_HOST(int32_t prefix##_host_total(Type *m),                                               \
               return faces_sum(&judge->faces))                                                    \
    JUDGE_HOST(int32_t prefix##_host_count_faces(Type *m, int32_t face),                           \
               return judge_count_faces(judge, face))                                              \
    JUDGE_HOST(void prefix##_host_say(Type *m, const char *text),                                  \
               judge_say(judge, text))                                                             \
    JUDGE_HOST(void prefix##_host_set_flags(Type *m, bool success, bool failure, bool critical,    \
                                            bool fumble),                                          \
               judge->reply->flags = ((Flags){success, failure, critical, fumble}))                \
                                                                                                   \
    static void prefix##_run_to_end(Judge *judge)                                                  \
    {                                                                                              \
        Type machine;                                                                              \
        prefix##_start(&machine, judge);                                                           \
        while (!prefix##_done(&machine) && !judge->reply->error &&                                 \
               reply_may_tick(judge->reply, prefix##_state_name(&machine)))                        \
            prefix##_tick(&machine);                                                               \
    }                                                                                              \
                                                                                                   \
    static void prefix##_handler(const char *command, Reply *reply)                                \
    {                                                                                              \
        judge_command(pattern, prefix##_run_to_end, command, reply);                               \
    }
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

/* The names that the generator's values answer to. docs/template-values.md says what each means. */
#pragma once

/* clang-format off */
#define KK_FOR_EACH_KEY(KEY) \
    KEY(A, "a") \
    KEY(ACTIONS, "actions") \
    KEY(ACTS, "acts") \
    KEY(ALWAYS_BRANCHES, "always-branches") \
    KEY(ANSWERS, "answers") \
    KEY(ARGS, "args") \
    KEY(ARMS, "arms") \
    KEY(B, "b") \
    KEY(BACKGROUND, "background") \
    KEY(BODY, "body") \
    KEY(BRANCH, "branch") \
    KEY(BRANCHES, "branches") \
    KEY(CALL, "call") \
    KEY(CALLS, "calls") \
    KEY(CAN_RETURN, "can-return") \
    KEY(CLOCKS, "clocks") \
    KEY(COMMANDS, "commands") \
    KEY(CONDITION, "condition") \
    KEY(COUNT, "count") \
    KEY(DO, "do") \
    KEY(DRIVER, "driver") \
    KEY(ELAPSED, "elapsed") \
    KEY(EMBEDS, "embeds") \
    KEY(ENDS, "ends") \
    KEY(EVENTS, "events") \
    KEY(EXIT, "exit") \
    KEY(EXITS, "exits") \
    KEY(EXPECTS, "expects") \
    KEY(EXPONENT, "exponent") \
    KEY(FILE, "file") \
    KEY(FINGERPRINT, "fingerprint") \
    KEY(FIRST, "first") \
    KEY(FRAMES, "frames") \
    KEY(FUNCTIONS, "functions") \
    KEY(GAP, "gap") \
    KEY(HELP, "help") \
    KEY(HELPERS, "helpers") \
    KEY(INDEX, "index") \
    KEY(INIT, "init") \
    KEY(INTERRUPT, "interrupt") \
    KEY(INTERRUPTS, "interrupts") \
    KEY(IT, "it") \
    KEY(JUMPS, "jumps") \
    KEY(KIND, "kind") \
    KEY(LABEL, "label") \
    KEY(LAST, "last") \
    KEY(LOCALS, "locals") \
    KEY(MACHINE, "machine") \
    KEY(MAX, "max") \
    KEY(MAX_STEPS, "max-steps") \
    KEY(MIN, "min") \
    KEY(NAME, "name") \
    KEY(NAMESPACE, "namespace") \
    KEY(NATIVE, "native") \
    KEY(NESTED, "nested") \
    KEY(NEXT_TICK_BRANCHES, "next-tick-branches") \
    KEY(NOTE, "note") \
    KEY(NOTICE, "notice") \
    KEY(NOWAIT, "nowait") \
    KEY(ODDITIES, "oddities") \
    KEY(PACK, "pack") \
    KEY(PARAMS, "params") \
    KEY(PAUSE_FRAMES, "pause-frames") \
    KEY(PAUSES, "pauses") \
    KEY(POSTWAIT, "postwait") \
    KEY(QUERIES, "queries") \
    KEY(RETURNS, "returns") \
    KEY(SAME_TICK_BRANCHES, "same-tick-branches") \
    KEY(SAVE_SIZE, "save-size") \
    KEY(SETUP, "setup") \
    KEY(SIGNIFICAND, "significand") \
    KEY(SOURCE, "source") \
    KEY(SPENT_EVENTS, "spent-events") \
    KEY(START, "start") \
    KEY(STATE, "state") \
    KEY(STATES, "states") \
    KEY(HUNDREDS, "hundreds") \
    KEY(STEM, "stem") \
    KEY(STEPS, "steps") \
    KEY(TARGET, "target") \
    KEY(TICKS, "ticks") \
    KEY(TYPE, "type") \
    KEY(UPDATE, "update") \
    KEY(USES, "uses") \
    KEY(USES_INSTANCE, "uses-instance") \
    KEY(VALUE, "value") \
    KEY(VARS, "vars") \
    KEY(WAIT, "wait") \
    KEY(WAS, "was") \
    KEY(WITH, "with") \
    KEY(ZERO, "zero")
/* clang-format on */

#define KK_KEY_CONSTANT(constant, text) KK_KEY_##constant,
typedef enum {
    KK_FOR_EACH_KEY(KK_KEY_CONSTANT)
} KkKey;

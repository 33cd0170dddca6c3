/* Limits that keep bad input from costing time or memory. docs/machines.md lists them. */
#pragma once

enum {
    KK_MIB = 1024 * 1024,
    KK_MAX_FILE_MIB = 64,
    KK_MAX_OUTPUT_MIB = 256,
    KK_MAX_STATES = 100000,
    KK_MAX_FRAMES = 64,
    KK_MAX_ELEMENT_DEPTH = 64,
    KK_MAX_EXPRESSION_DEPTH = 64,
    KK_MAX_IF_DEPTH = 16,
    KK_MAX_TEMPLATE_DEPTH = 64,
    KK_MAX_STEPS_PER_TICK = 1000,
};

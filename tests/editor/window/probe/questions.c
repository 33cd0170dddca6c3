/* The questions that only the editor answers. */
#include "probe.h"

static const Question QUESTIONS[] = {
    {"xml", get_xml}, /* the document, as it would be saved */
    {"state", get_xml},
    {"selection", list_selection}, /* names, with spaces between */
    {"marked", list_marked},       /* such as "current" or "taken": names, and arrows as "A>B" */
    {"overlaps", count_overlaps},  /* how many items lie on another */
    {"zoom", get_zoom},            /* in per cent */
    {"painted", get_paint_time},   /* when the last frame was, by the monotonic clock */
    {"frames", take_frame_times},  /* in microseconds of CPU time, since last asked */
    {"keys", take_key_times},      /* the same, from a key to the frame with its problems */
    {0},
};

const ProbeExtras PROBE_EXTRAS = {
    .questions = QUESTIONS,
    .is_own_spot = is_drawing_spot,
    .locate_own = locate_in_drawing,
    .start = start_timing,
};

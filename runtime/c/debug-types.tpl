#ifndef KARAKURI_LINK_TYPES
#define KARAKURI_LINK_TYPES

#include <float.h>
#include <stddef.h>

enum {
    KK_LINK_MAX_LINE = 4096,
    KK_LINK_MAX_FRAMES = 64,
    KK_LINK_MAX_WAITING = 64, // orders for instances that have not ticked yet
    KK_LINK_MAX_GUESTS = 8    // connections that have not finished the handshake
};

typedef enum { KK_LINK_INT, KK_LINK_FLOAT, KK_LINK_BOOL, KK_LINK_STRING } KkLinkType;
typedef enum { KK_LINK_PAUSE, KK_LINK_RESUME, KK_LINK_STEP, KK_LINK_RAISE, KK_LINK_SET } KkLinkVerb;

// A param or a var.
typedef struct {
    const char *name;
    bool is_param;
    KkLinkType type;
    size_t offset;
    double min, max;
} KkLinkField;

typedef struct {
    bool done, fresh;
    int depth;
    struct { int state; int32_t ticks; double elapsed; } frames[KK_LINK_MAX_FRAMES];
} KkLinkStack;

typedef struct {
    uint32_t serial;
    uint32_t id; // or 0 for every instance
    KkLinkVerb verb;
    int index; // of the event or field
    union { int32_t whole; double real; bool flag; const char *text; } value;
} KkLinkOrder;

// Each list of names ends with NULL.
typedef struct {
    const char *name;
    const char *hello;
    const char *const *states;
    const char *const *events;
    const KkLinkField *fields;
    bool has_ticks, has_elapsed;
    size_t raised_offset;
    void (*read_stack)(const void *m, KkLinkStack *stack);
    bool *breakpoints; // by state
    KkLinkOrder *orders;
} KkLinkMachine;

// A string from the editor. Instances may point to it for ever.
typedef struct KkLinkText {
    struct KkLinkText *next;
    char *text;
} KkLinkText;

// The system's handle plus one, so that 0 is none.
typedef uintptr_t KkLinkSocket;

typedef struct {
    KkLinkSocket socket;
    size_t length;
    char line[32];
} KkLinkGuest;

typedef struct {
    volatile long countdown; // ticks that may pass without a look at the clock
    volatile long lock;      // guards all that follows

    const KkLinkMachine *machine;
    bool started, off, complained;
    long first_port, last_port, stride;
    uint32_t looked_at, served_at, listened_at, beat_at; // in milliseconds
    KkLinkSocket listener, editor;
    KkLinkGuest guests[KK_LINK_MAX_GUESTS];
    unsigned n_guests;

    bool attached, broken, view_due;
    uint32_t session, beat, round, last_id, last_order;
    uint32_t watched, n_entered_told;
    uint32_t views_left, sends_left;
    int n_orders;
    KkLinkText *texts;
    size_t text_bytes;

    char line[KK_LINK_MAX_LINE];
    size_t line_length;
    char *output;
    size_t output_length, output_size;
} KkLink;

#endif

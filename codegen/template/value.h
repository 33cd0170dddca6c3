/* What a template can read. Values are computed when asked for and written straight into the
 * output, so a large input needs no second copy of itself. */
#pragma once

#include <glib.h>
#include <string.h>

typedef struct KkRenderer KkRenderer;
typedef struct KkValueType KkValueType;

typedef struct {
    const char *text; /* interned, so it can be compared as a pointer */
    int key;          /* its index among the keys given to kk_templates_new(), or -1 */
} KkName;

typedef struct {
    const KkValueType *type; /* NULL if undefined */
    gconstpointer data;
    gsize n; /* the length of a text or a list; else the type's own */
} KkValue;

typedef KkValue (*KkLookup)(KkRenderer *renderer, KkValue self, const KkName *name);

/* Any function may be NULL. */
struct KkValueType {
    void (*write)(KkRenderer *renderer, KkValue self);
    /* `self.name` */
    KkLookup member;
    /* A bare `name` in a loop over, or a template about, this value. If the answer is undefined,
     * the search goes on outward. */
    KkLookup offer;
    /* Makes the value a list. */
    KkValue (*item)(KkRenderer *renderer, KkValue self, gsize index);
    /* Whether a loop records the lines that it writes for this value. */
    gboolean marked;
    /* Whether a test must write the value to find out if it is blank. */
    gboolean may_be_blank;
};

extern const KkValueType KK_TEXT_TYPE;
extern const KkValueType KK_NUMBER_TYPE;

static inline KkValue
kk_undefined(void)
{
    return (KkValue){0};
}

/* Borrows @text, which is valid UTF-8. NULL is the empty text. */
static inline KkValue
kk_text(const char *text)
{
    return (KkValue){&KK_TEXT_TYPE, text ? text : "", text ? strlen(text) : 0};
}

static inline KkValue
kk_nothing(void)
{
    return kk_text(NULL);
}

static inline KkValue
kk_flag(gboolean set)
{
    return kk_text(set ? "true" : NULL);
}

static inline KkValue
kk_number(gsize number)
{
    return (KkValue){&KK_NUMBER_TYPE, NULL, number};
}

/* Nothing, if @data is NULL. */
static inline KkValue
kk_object(const KkValueType *type, gconstpointer data)
{
    return data ? (KkValue){type, data, 0} : kk_nothing();
}

static inline KkValue
kk_list(const KkValueType *type, gconstpointer data, gsize length)
{
    return (KkValue){type, data, length};
}

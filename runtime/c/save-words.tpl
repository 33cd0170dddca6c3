// A line end is a word too, and the end of the text is an empty one. The first refusal stands.
typedef struct {
    const char *word;
    const char *end; // of the word
    int32_t line;
    [[machine]]SaveWriter reason;
} [[machine]]SaveReader;

static bool [[machine.prefix]]_save_is_refused(const [[machine]]SaveReader *in)
{
    return in->reason.length > 0;
}

// The name, if there is one, ends at a space or a line end.
static void [[machine.prefix]]_save_refuse([[machine]]SaveReader *in, const char *why, const char *name)
{
    if ([[machine.prefix]]_save_is_refused(in)) return;
    [[machine.prefix]]_save_put(&in->reason, "line ");
    [[machine.prefix]]_save_put_int(&in->reason, in->line);
    [[machine.prefix]]_save_put(&in->reason, ": ");
    [[machine.prefix]]_save_put(&in->reason, why);
    if (!name) return;
    [[machine.prefix]]_save_put(&in->reason, " '");
    while (!strchr(" \r\n", *name)) [[machine.prefix]]_save_put_byte(&in->reason, *name++);
    [[machine.prefix]]_save_put(&in->reason, "'");
}

static void [[machine.prefix]]_save_require([[machine]]SaveReader *in, bool holds)
{
    if (!holds) [[machine.prefix]]_save_refuse(in, "the save is damaged", NULL);
}

static bool [[machine.prefix]]_save_is_at(const [[machine]]SaveReader *in, const char *word)
{
    const size_t length = (size_t)(in->end - in->word);
    return strncmp(in->word, word, length) == 0 && strlen(word) == length;
}

static void [[machine.prefix]]_save_advance([[machine]]SaveReader *in)
{
    if ([[machine.prefix]]_save_is_at(in, "\n")) in->line++;
    in->word = in->end + strspn(in->end, " \r");
    in->end = in->word + (*in->word == '\n' ? 1 : strcspn(in->word, " \r\n"));
}

static bool [[machine.prefix]]_save_take([[machine]]SaveReader *in, const char *word)
{
    if (![[machine.prefix]]_save_is_at(in, word)) return false;
    [[machine.prefix]]_save_advance(in);
    return true;
}

static void [[machine.prefix]]_save_skip([[machine]]SaveReader *in)
{
    [[machine.prefix]]_save_require(in, ![[machine.prefix]]_save_is_at(in, "\n"));
    [[machine.prefix]]_save_advance(in);
}

static const [[machine]]SaveName *[[machine.prefix]]_save_find(const [[machine]]SaveReader *in, const [[machine]]SaveName *names)
{
    while (names->name && ![[machine.prefix]]_save_is_at(in, names->name)) names++;
    return names;
}

// Appends digits to the number, until it has more than 15. Returns how many it took.
static int [[machine.prefix]]_save_digits(const char **at, int64_t *number)
{
    const char *first = *at;
    while (**at >= '0' && **at <= '9' && *number < 1000000000000000) *number = *number * 10 + (*(*at)++ - '0');
    return (int)(*at - first);
}

static bool [[machine.prefix]]_save_parse_int(const char *at, const char *end, int32_t *value)
{
    const bool negative = *at == '-';
    int64_t number = 0;
    at += negative;
    if ([[machine.prefix]]_save_digits(&at, &number) == 0 || at != end || number - negative > INT32_MAX) return false;
    *value = (int32_t)(negative ? -number : number);
    return true;
}

static double [[machine.prefix]]_save_scale(double value, int32_t exponent)
{
    for (; exponent > 0; exponent--) value *= 2.0;
    for (; exponent < 0; exponent++) value /= 2.0;
    return value;
}

static bool [[machine.prefix]]_save_parse_hex(const char *at, const char *end, double *value)
{
    static const char hex[] = "0123456789abcdef";
    int32_t exponent = 0;
    if (strspn(at, hex) != 13 || at[13] != 'p' || ![[machine.prefix]]_save_parse_int(at + 14, end, &exponent)) return false;
    if (exponent < -1074 || exponent > 1023) return false;
    double fraction = 0.0;
    for (int i = 12; i >= 0; i--) fraction = (fraction + (double)(strchr(hex, at[i]) - hex)) / 16.0;
    *value = [[machine.prefix]]_save_scale(1.0 + fraction, exponent);
    return true;
}

// Both the digits and the power of ten are exact, so the one division rounds as it should.
static bool [[machine.prefix]]_save_parse_decimal(const char *at, const char *end, double *value)
{
    int64_t digits = 0;
    int places = 0;
    if ([[machine.prefix]]_save_digits(&at, &digits) == 0) return false;
    if (*at == '.' && ++at < end) places = [[machine.prefix]]_save_digits(&at, &digits);
    if (at != end || at[-1] == '.' || places > 15 || digits >= 1000000000000000) return false;
    double unit = 1.0;
    for (; places > 0; places--) unit *= 10.0;
    *value = (double)digits / unit;
    return true;
}

static bool [[machine.prefix]]_save_parse_float(const char *at, const char *end, double *value)
{
    const bool negative = *at == '-';
    at += negative;
    if (end - at == 3 && (strncmp(at, "inf", 3) == 0 || strncmp(at, "nan", 3) == 0)) {
        *value = [[machine.prefix]]_save_scale(1.0, 1024) * (*at == 'i' ? 1.0 : 0.0);
    } else if (strncmp(at, "0x1.", 4) == 0) {
        if (![[machine.prefix]]_save_parse_hex(at + 4, end, value)) return false;
    } else if (![[machine.prefix]]_save_parse_decimal(at, end, value)) {
        return false;
    }
    if (negative) *value = -*value;
    return true;
}

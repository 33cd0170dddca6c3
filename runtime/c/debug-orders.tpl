// The parsers give NULL, or the reason for refusing a line.

enum { KK_LINK_MAX_TEXT_BYTES = 1024 * 1024 };

static int kk_link_find(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], name) == 0) return i;
    }
    return -1;
}

static size_t kk_link_count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

// strtod() is given no decimal point, which depends on the locale: 1.5 becomes 15e-1.
static bool kk_link_parse_number(const char *word, bool whole, double *number)
{
    char text[96];
    size_t length = *word == '-', n = kk_link_count_digits(word + length);
    long exponent = 0;
    if (n == 0 || strlen(word) > 64) return false;
    length += n;
    memcpy(text, word, length);
    word += length;
    if (!whole && *word == '.' && (n = kk_link_count_digits(word + 1)) > 0) {
        memcpy(text + length, word + 1, n);
        length += n;
        exponent = -(long)n;
        word += n + 1;
    }
    if (!whole && (*word == 'e' || *word == 'E')) {
        const char *digits = word + 1 + (word[1] == '-' || word[1] == '+');
        n = kk_link_count_digits(digits);
        if (n == 0 || n > 3) return false;
        exponent += strtol(word + 1, NULL, 10);
        word = digits + n;
    }
    snprintf(text + length, sizeof text - length, "e%ld", exponent);
    *number = strtod(text, NULL);
    return *word == '\0';
}

static bool kk_link_parse_id(const char *word, uint32_t *id)
{
    double number;
    if (*word == '-' || !kk_link_parse_number(word, true, &number) || number > INT32_MAX) return false;
    *id = (uint32_t)number;
    return true;
}

// In place, without the quotes.
static bool kk_link_unescape(char *word)
{
    char *end = word;
    if (*word++ != '"') return false;
    for (; *word != '"'; word++) {
        char byte = *word;
        if (byte == '%') {
            if (strspn(word + 1, "0123456789ABCDEFabcdef") < 2) return false;
            const char digits[] = {word[1], word[2], '\0'};
            byte = (char)strtol(digits, NULL, 16);
            word += 2;
        }
        if (byte == '\0') return false;
        *end++ = byte;
    }
    *end = '\0';
    return word[1] == '\0';
}

static const char *kk_link_keep_text(KkLink *self, const char *text)
{
    const size_t size = strlen(text) + 1, cost = size + 256;
    KkLinkText *kept = self->texts;
    while (kept && strcmp(kept->text, text) != 0) kept = kept->next;
    if (kept) return kept->text;
    if (self->text_bytes + cost > KK_LINK_MAX_TEXT_BYTES) return NULL;
    kept = (KkLinkText *)malloc(sizeof *kept + size);
    if (!kept) return NULL;
    kept->text = (char *)memcpy(kept + 1, text, size);
    kept->next = self->texts;
    self->texts = kept;
    self->text_bytes += cost;
    return kept->text;
}

static const char *kk_link_parse_value(KkLink *self, const KkLinkField *field, char *word, KkLinkOrder *order)
{
    double number;
    if (field->type == KK_LINK_STRING) {
        if (!kk_link_unescape(word)) return "bad value";
        order->value.text = kk_link_keep_text(self, word);
        return order->value.text ? NULL : "too many strings";
    }
    if (field->type == KK_LINK_BOOL) {
        order->value.flag = strcmp(word, "true") == 0;
        return order->value.flag || strcmp(word, "false") == 0 ? NULL : "bad value";
    }
    if (!kk_link_parse_number(word, field->type == KK_LINK_INT, &number)) return "bad value";
    if (number < field->min || number > field->max) return "out of range";
    if (field->type == KK_LINK_INT) order->value.whole = (int32_t)number;
    else order->value.real = number;
    return NULL;
}

static void kk_link_remove_order(KkLink *self, int index)
{
    KkLinkOrder *order = &self->machine->orders[index];
    memmove(order, order + 1, (size_t)(--self->n_orders - index) * sizeof *order);
}

// An order for every instance stays, for those to come, until another replaces it.
static void kk_link_add_order(KkLink *self, KkLinkOrder order)
{
    KkLinkOrder *orders = self->machine->orders;
    int n_waiting = 0;
    for (int i = self->n_orders - 1; i >= 0; i--) {
        const bool replaced = !order.id && !orders[i].id && orders[i].index == order.index;
        if (replaced || (order.id && orders[i].id && ++n_waiting == KK_LINK_MAX_WAITING)) {
            kk_link_remove_order(self, i);
        }
    }
    order.serial = ++self->last_order;
    orders[self->n_orders++] = order;
}

static const char *kk_link_parse_order(KkLink *self, char **words, int n_words)
{
    static const char *const verbs[] = {"pause", "resume", "step", "raise", "set", NULL};
    static const int lengths[] = {2, 2, 2, 3, 4};
    const KkLinkField *fields = self->machine->fields;
    const int verb = kk_link_find(verbs, words[0]);
    if (verb < 0 || n_words != lengths[verb]) return "unknown command";

    KkLinkOrder order = {0, 0, (KkLinkVerb)verb, -1, {0}};
    const bool to_all = strcmp(words[1], "*") == 0;
    if (to_all ? verb == KK_LINK_STEP || verb == KK_LINK_RAISE : !kk_link_parse_id(words[1], &order.id) || !order.id) {
        return "bad id";
    }
    if (verb == KK_LINK_RAISE) {
        order.index = kk_link_find(self->machine->events, words[2]);
        if (order.index < 0) return "unknown name";
    } else if (verb == KK_LINK_SET) {
        do order.index++;
        while (fields[order.index].name && strcmp(fields[order.index].name, words[2]) != 0);
        if (!fields[order.index].name) return "unknown name";
        if (to_all && !fields[order.index].is_param) return "bad id";
        const char *refusal = kk_link_parse_value(self, &fields[order.index], words[3], &order);
        if (refusal) return refusal;
    }
    kk_link_add_order(self, order);
    return NULL;
}

static const char *kk_link_parse_line(KkLink *self, char *line, size_t length)
{
    char *words[5] = {line};
    int n_words = 1;
    if (length > 0 && line[length - 1] == '\r') length--;
    line[length] = '\0';
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)line[i] < ' ' || n_words == 5) return "unknown command";
        if (line[i] != ' ') continue;
        line[i] = '\0';
        words[n_words++] = line + i + 1;
    }
    if (n_words != 2) return kk_link_parse_order(self, words, n_words);

    if (strcmp(line, "ping") == 0) {
        kk_link_put(self, "pong");
        kk_link_put_word(self, words[1]);
        kk_link_put(self, "\n");
    } else if (strcmp(line, "watch") == 0) {
        if (!kk_link_parse_id(words[1], &self->watched)) return "bad id";
        self->view_due = true;
        self->n_entered_told = 0;
    } else if (strcmp(line, "break") == 0 || strcmp(line, "unbreak") == 0) {
        const int state = kk_link_find(self->machine->states, words[1]);
        if (state < 0) return "unknown name";
        self->machine->breakpoints[state] = line[0] == 'b';
    } else {
        return kk_link_parse_order(self, words, n_words);
    }
    return NULL;
}

// Takes what the editor sent, in pieces of any size. It needs no socket.
static void kk_link_hear(KkLink *self, const char *bytes, size_t n)
{
    for (size_t i = 0; i < n && !self->broken; i++) {
        if (bytes[i] != '\n') {
            self->line[self->line_length++] = bytes[i];
            self->broken = self->line_length == KK_LINK_MAX_LINE;
            continue;
        }
        const char *refusal = kk_link_parse_line(self, self->line, self->line_length);
        self->line_length = 0;
        if (!refusal) continue;
        kk_link_put(self, "error");
        kk_link_put_string(self, refusal);
        kk_link_put(self, "\n");
    }
}

static void kk_link_carry_out(const KkLinkMachine *machine, const KkLinkOrder *order, void *m, KkLinkInstance *it)
{
    static const size_t sizes[] = {sizeof(int32_t), sizeof(double), sizeof(bool), sizeof(char *)};
    if (order->verb == KK_LINK_SET) {
        const KkLinkField *field = &machine->fields[order->index];
        memcpy((char *)m + field->offset, &order->value, sizes[field->type]);
    } else if (order->verb == KK_LINK_RAISE) {
        ((bool *)((char *)m + machine->raised_offset))[order->index] = true;
    } else {
        it->paused = order->verb != KK_LINK_RESUME;
        it->steps = order->verb == KK_LINK_STEP ? it->steps + 1 : 0;
    }
}

static void kk_link_obey(KkLink *self, void *m, KkLinkInstance *it)
{
    if (it->last_order == self->last_order) return;
    for (int i = 0; i < self->n_orders; i++) {
        const KkLinkOrder *order = &self->machine->orders[i];
        if (order->serial <= it->last_order || (order->id && order->id != it->id)) continue;
        kk_link_carry_out(self->machine, order, m, it);
        if (it->id == self->watched) self->view_due = true;
        if (order->id) kk_link_remove_order(self, i--);
    }
    it->last_order = self->last_order;
}

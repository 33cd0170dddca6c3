// A list of these has the present names, then the old ones, then a null one.
typedef struct {
    const char *name;
    long index;
} [[machine]]SaveName;

static const [[machine]]SaveName [[machine.prefix]]_save_states[] = {
<<<*state in machine.states
    {[[name|quote]], [[state.constant]]},
>>>
<<<*state in machine.states
<<<*old in state.was
    {[[old|quote]], [[state.constant]]},
>>>
>>>
    {NULL, -1},
};

// What each state asks of the stack.
static const struct {
    uint8_t frames;
    uint8_t pause_frames;
    bool calls;
    bool can_return;
} [[machine.prefix]]_save_needs[] = {
<<<*state in machine.states
    {[[state.frames]], [[state.pause-frames]], [[?state.call]]true[[:]]false[[/]], [[?state.can-return]]true[[:]]false[[/]]},
>>>
};
<<<?machine.vars

static const [[machine]]SaveName [[machine.prefix]]_save_vars[] = {
<<<*it in machine.vars
    {[[it.name|quote]], [[it.index]]},
>>>
<<<*it in machine.vars
<<<*old in it.was
    {[[old|quote]], [[it.index]]},
>>>
>>>
    {NULL, -1},
};
>>>
<<<?machine.events

static const [[machine]]SaveName [[machine.prefix]]_save_events[] = {
<<<*it in machine.events
    {[[it.name|quote]], [[it]]},
>>>
<<<*it in machine.events
<<<*old in it.was
    {[[old|quote]], [[it]]},
>>>
>>>
    {NULL, -1},
};
>>>

static uint32_t [[machine.prefix]]_save_sum(uint32_t sum, char byte)
{
    return byte == ' ' || byte == '\r' ? sum : (sum * 251 + (unsigned char)byte) % 16777213;
}

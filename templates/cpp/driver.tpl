[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated name has a capital after an underscore.

// One translation unit compiles in half the time of two.
#include "machine.cpp"

#include <cstdio>

#pragma GCC diagnostic ignored "-Woverlength-strings"

using tested_Machine = ::[[*part in machine.namespace]][[part]]::[[/]][[machine]];

struct trace_Writer {
    static void put(std::int32_t value) { std::printf(" %ld", static_cast<long>(value)); }
    static void put(double value) { std::printf(" %.17g", value); }
    static void put(bool value) { std::printf(value ? " true" : " false"); }
    static void put(std::string_view text)
    {
        std::printf(" x");
        for (char byte : text) std::printf("%02x", static_cast<unsigned char>(byte));
    }

    template <typename... Values> static void record(const char *kind, Values... values)
    {
        std::printf("@kk %s", kind);
        (put(values), ...);
        std::printf("\n");
        std::fflush(stdout); // a crash in native code must not lose the trace
    }
};

struct scripted_Host : tested_Machine::Host {
<<<*it in machine.actions
    void [[it]]([[*arg in it.args]][[!loop.first]], [[/]][[arg.type]] a[[arg.index]][[/]]) override
    {
        trace_Writer::record("do [[it.index]]"[[*arg in it.args]], a[[arg.index]][[/]]);
    }
>>>
<<<*query in driver.queries
    int next_Answer[[query.it.index]] = 0, last_Answer[[query.it.index]] = 0;
    [[query.it.type]] [[query.it]]([[*arg in query.it.args]][[!loop.first]], [[/]][[arg.type]] a[[arg.index]][[/]]) override
    {
        static const [[query.it.type]] answers[] = {[[query.answers]]};
        const auto answer = answers[next_Answer[[query.it.index]]];
        if (next_Answer[[query.it.index]] < last_Answer[[query.it.index]]) next_Answer[[query.it.index]]++;
        trace_Writer::record("ask [[query.it.index]]"[[*arg in query.it.args]], a[[arg.index]][[/]], answer);
        return answer;
    }
>>>
};

struct scenario_Player : tested_Machine::Observer, trace_Writer {
    scripted_Host host;
    tested_Machine m{host};

    void entered(tested_Machine::State state) override
    {
        record("enter", tested_Machine::name_of(state));
    }

    void play(long count, double dt)
    {
        for (long i = 0; i < count; i++) {
            record("tick");
            if (dt == 0.0) m.tick(); else m.advance(dt);
            if (m.stalled()) record("stalled");
        }
    }

    void play_all()
    {
        m.observer = this;
<<<*command in driver.commands
<<<?command.answer
        host.next_Answer[[command.it.index]] = [[command.first]];
        host.last_Answer[[command.it.index]] = [[command.last]];
>>>
        [[?command.set]]m.[[command.target]] = [[command.value]];[[/]]
        [[?command.raise]]m.raise(tested_Machine::Event::[[command.it]]);[[/]]
        [[?command.stop]]m.stop();[[/]]
        [[?command.ticks]]play([[command.count]], [[?command.tick]]0.0[[:]][[command.value]][[/]]);[[/]]
        [[?command.expect-state]]record("expect", m.state_name());[[/]]
        [[?command.expect-in]]record("expect", m.is_in(tested_Machine::[[command.state.constant]]));[[/]]
        [[?command.expect-done]]record("expect", m.done());[[/]]
        [[?command.expect-value]]record("expect", m.[[command.target]]);[[/]]
>>>
        record("end", m.state_name(), m.done()[[*var in machine.vars]], m.vars.[[var]][[/]]);
    }
};

int main()
{
    scenario_Player().play_all();
}

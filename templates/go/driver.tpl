[[machine.notice|comment]]

// A scripted host for `karakuri run`. No generated name starts like its own.
package main

import (
    kk_bufio "bufio"
    kk_fmt "fmt"
    [[!pack.package/^main$/]]. "driver"[[/]]
    kk_os "os"
)

var kk_out = kk_bufio.NewWriter(kk_os.Stdout)

func kk_record(kind string, values ...interface{}) {
    kk_out.WriteString("@kk " + kind)
    for _, value := range values {
        switch value.(type) {
        case string:
            kk_fmt.Fprintf(kk_out, " x%x", value)
        case float64:
            kk_fmt.Fprintf(kk_out, " %.17g", value)
        default:
            kk_fmt.Fprint(kk_out, " ", value)
        }
    }
    kk_out.WriteString("\n")
    [[?machine.native]]kk_out.Flush()[[/]]
}

type kk_script struct{ next, last int }

func (s *kk_script) take() int {
    if s.next == s.last {
        return s.last
    }
    s.next++
    return s.next - 1
}

var kk_scripts [[[machine.queries.count]]]kk_script

type kk_host struct{}
<<<*it in machine.actions

func (kk_host) [[it]]([[*arg in it.args]][[!loop.first]], [[/]]a[[arg.index]] [[arg.type]][[/]]) {
    kk_record("do [[it.index]]"[[*arg in it.args]], a[[arg.index]][[/]])
}
>>>
<<<*query in driver.queries

var kk_answers[[query.it.index]] = [][[query.it.type]]{[[query.answers]]}

func (kk_host) [[query.it]]([[*arg in query.it.args]][[!loop.first]], [[/]]a[[arg.index]] [[arg.type]][[/]]) [[query.it.type]] {
    answer := kk_answers[[query.it.index]][kk_scripts[[[query.it.index]]].take()]
    kk_record("ask [[query.it.index]]"[[*arg in query.it.args]], a[[arg.index]][[/]], answer)
    return answer
}
>>>

func kk_advance(m *[[machine]], count int, dt float64) {
    for ; count > 0; count-- {
        kk_record("tick")
        if dt == 0 {
            m.Tick()
        } else {
            m.Advance(dt)
        }
        if m.Stalled() {
            kk_record("stalled")
        }
    }
}

// The scenario comes in parts, since one long function is slow to compile.
var kk_parts = []func(m *[[machine]]){func(m *[[machine]]) {
<<<*command in driver.commands
<<<?loop.number/00$/
}, func(m *[[machine]]) {
>>>
    [[?command.answer]]kk_scripts[[[command.it.index]]] = kk_script{[[command.first]], [[command.last]]}[[/]]
    [[?command.set]][[command.target]] = [[command.value]][[/]]
    [[?command.raise]]m.Raise([[command.it]])[[/]]
    [[?command.stop]]m.Stop()[[/]]
    [[?command.ticks]]kk_advance(m, [[command.count]], [[?command.tick]]0[[:]][[command.value]][[/]])[[/]]
    [[?command.expect-state]]kk_record("expect", m.StateName())[[/]]
    [[?command.expect-in]]kk_record("expect", m.IsIn([[command.state.constant]]))[[/]]
    [[?command.expect-done]]kk_record("expect", m.Done())[[/]]
    [[?command.expect-value]]kk_record("expect", [[command.target]])[[/]]
>>>
}}

func main() {
    defer kk_out.Flush()
    m := New[[machine]](kk_host{})
    m.Observer = func(state [[machine]]State) { kk_record("enter", state.String()) }
    for _, part := range kk_parts {
        part(m)
    }
    kk_record("end", m.StateName(), m.Done()[[*var in machine.vars]], m.Vars.[[var]][[/]])
}

# frozen_string_literal: true

[[machine.notice|comment]]
# A scripted host for `karakuri run`. No generated constant or method can have these names.

<<<!machine.native
def Warning.warn(message, **) = abort(message)

>>>
require_relative "machine"

def KK_record(kind, *values)
    words = values.map do |value|
        case value
        when String then "x#{value.unpack1("H*")}"
        when Float then Kernel.format("%.17g", value)
        else value.inspect
        end
    end
    $stdout.puts(["@kk", kind, *words].join(" "))
end

# For each query: all its answers, and the places of the next and the last.
KK_SCRIPTS = [
<<<*query in driver.queries
    {answers: [[[query.answers]]], next: 0, last: 0},
>>>
].freeze

def KK_answer(index, arguments)
    script = KK_SCRIPTS[index]
    answer = script[:answers][script[:next]]
    script[:next] += 1 if script[:next] < script[:last]
    KK_record("ask", index, *arguments, answer)
    answer
end

def KK_advance(m, count, dt)
    count.times do
        KK_record("tick")
        dt ? m.advance(dt) : m.tick
        KK_record("stalled") if m.stalled?
    end
end

class KK_Host
<<<*it in machine.actions
    def [[it]](*arguments) = KK_record("do", [[it.index]], *arguments)
>>>
<<<*it in machine.queries
    def [[it]](*arguments) = KK_answer([[it.index]], arguments)
>>>
end

m = [[*part in machine.namespace]][[part]]::[[/]][[machine]].new(KK_Host.new)
m.observer = ->(state) { KK_record("enter", m.in_state?(state) ? m.state_name : "?") }
[[?machine.params]]@params = m.params[[/]]
[[?machine.vars]]@vars = m.vars[[/]]
<<<*command in driver.commands
[[?command.answer]]KK_SCRIPTS[[[command.it.index]]].update(next: [[command.first]], last: [[command.last]])[[/]]
[[?command.set]][[command.target]] = [[command.value]][[/]]
[[?command.raise]]m.raise_event(:[[command.it]])[[/]]
[[?command.stop]]m.stop[[/]]
[[?command.ticks]]KK_advance(m, [[command.count]], [[?command.tick]]nil[[:]][[command.value]][[/]])[[/]]
[[?command.expect-state]]KK_record("expect", m.state_name)[[/]]
[[?command.expect-in]]KK_record("expect", m.in_state?(:[[command.state.key]]))[[/]]
[[?command.expect-done]]KK_record("expect", m.done?)[[/]]
[[?command.expect-value]]KK_record("expect", [[command.target]])[[/]]
>>>
KK_record("end", m.state_name, m.done?[[*var in machine.vars]], m.vars.[[var]][[/]])

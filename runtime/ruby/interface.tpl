attr_reader :host[[?machine.params]], :params[[/]][[?machine.vars]], :vars[[/]][[!machine.uses.nested]], :state[[/]]

# If set, this is called with each state that is entered.
attr_accessor :observer

# The first tick enters the start state.
def initialize(host[[!machine.functions]] = nil[[/]])
    @host = host
    @observer = nil
    [[?machine.params]]@params = Params.new[[/]]
    [[?machine.vars]]@vars = Vars.new[[/]]
<<<?machine.events
    @events = Hash.new(false)
    @raised = Hash.new(false)
>>>
    @done = false
    [[?machine.uses.steps]]@stalled = false[[/]]
<<<?machine.uses.nested
    @frames = Array.new([[machine.frames]]) { Frame.new }
    place_frame(0, :[[machine.start.key]])
<<<:
    @state = :[[machine.start.key]]
    [[?machine.uses.branches]]@next_state = nil[[/]]
    @begun = false
    [[?machine.uses.ticks]]@ticks = 0[[/]]
    [[?machine.uses.elapsed]]@elapsed = 0.0[[/]]
>>>
end

def done?
    @done
end

# Whether the last tick was cut short after [[machine.max-steps]] steps.
def stalled?
    [[?machine.uses.steps]]@stalled[[:]]false[[/]]
end
<<<?machine.uses.nested

# The current state, which is the innermost.
def state
    @frames[@top].state
end
>>>

def state_name
    STATES[state]
end

def in_state?(state)
    raise ArgumentError, "no state is named #{state.inspect}" unless STATES.key?(state)

<<<?machine.uses.nested
    level = @top
    level -= 1 until level.negative? || @frames[level].state == state
    level >= 0
<<<:
    @state == state
>>>
end
<<<?machine.events

# The event is true during the next tick.
def raise_event(event)
    raise ArgumentError, "no event is named #{event.inspect}" unless EVENTS.include?(event)

    @raised[event] = true
    nil
end
>>>

def tick
    advance(0.0)
end

# A tick that also adds dt to the time spent in each state.
def advance([[!machine.uses.elapsed]]_[[/]]dt)
    return if @done

<<<?machine.events
    @events, @raised = @raised, @events
    @raised.clear
>>>
    [[?machine.uses.steps]]@stalled = false[[/]]
    [[?machine.uses.calls]]@returned = false[[/]]
<<<?machine.uses.nested
    [[?machine.uses.clocks]]advance_clocks[[?machine.uses.elapsed]](dt)[[/]][[/]]
    [[?machine.uses.background]]watch_callers[[/]]
<<<:
    [[?machine.uses.ticks]]@ticks += 1 if @ticks < 2_147_483_647[[/]]
    [[?machine.uses.elapsed]]@elapsed += dt[[/]]
>>>
    take_step[[?machine.uses.steps]]s[[/]]
    nil
end

# Leaves every active state, and ends the machine.
def stop
    return if @done

    [[?machine.uses.steps]]@stalled = false[[/]]
    [[?machine.events]]@events.clear[[/]]
<<<!machine.uses.nested
    [[?machine.uses.exits]]leave_state(@state) if @begun[[/]]
>>>
    end_machine
    nil
end

# The rest runs the states above. Its loops are `while`, since leaving a block early allocates.
<<<?machine.uses.steps

def take_steps
    steps = 0
    while steps < [[machine.max-steps]]
        take_step
        return unless @again

        steps += 1
    end
    @stalled = true
end
>>>

[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

def take_branch_now(target)
    [[>spend-all.tpl]]
    take_branch(target)
    @again = true
end
>>>
<<<?machine.uses.exits

def leave_state(state)
    __send__(EXITS[state]) if EXITS.key?(state)
end
>>>
<<<?pack.divides

# Rounds toward zero, where `/` rounds down.
def int_divide(dividend, divisor)
    divisor.zero? ? 0 : (dividend - dividend.remainder(divisor)) / divisor
end
>>>
<<<?pack.takes-remainders

def int_remainder(dividend, divisor)
    divisor.zero? ? 0 : dividend.remainder(divisor)
end
>>>
<<<?machine.uses.divide-or-zero-float

def float_divide(dividend, divisor)
    divisor.zero? ? 0.0 : dividend.to_f / divisor
end
>>>

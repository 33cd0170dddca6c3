<<<*arm in arms
[[!loop.first]]else[[/]][[?arm.condition]]if [[arm.condition]] then[[/]]
    [[arm.body]]
>>>
end

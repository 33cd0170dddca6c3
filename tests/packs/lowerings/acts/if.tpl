<<<*arm in arms
[[!loop.first]]else[[/]][[?arm.condition]]if [[arm.condition]] then[[/]]
    [[arm.body]]
    [[!arm.body.acts]]do end -- nothing to do[[/]]
>>>
end

<<<*arm in arms
[[!loop.first]]else[[?arm.condition]] [[/]][[/]][[?arm.condition]]if ([[arm.condition]])[[/]]
{
    [[arm.body]]
}
>>>

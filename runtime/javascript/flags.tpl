<<<?machine.events.count/^[12]$/
{ [[*it in machine.events]][[!loop.first]], [[/]][[it]]: false[[/]] }
eof>>>
{
<<<*it in machine.events
    [[it]]: false,
>>>
}

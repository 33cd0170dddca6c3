switch ([[?machine.uses.nested]]frame[[:]]m[[/]]->state) {
<<<*state in machine.states
case [[state.constant]]: [[state]](m); break;
>>>
}

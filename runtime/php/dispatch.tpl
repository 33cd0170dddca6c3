match ($[[?machine.uses.nested]]frame[[:]]this[[/]]->state->value) {
<<<*state in machine.states
    '[[name]]' => $this->[[state]]($first),
>>>
};

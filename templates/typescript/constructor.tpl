readonly host: [[machine]]Host;

/** If set, this is told each state that is entered. */
observer: ((state: [[machine]]State) => void) | null = null;

/** The first tick enters the start state. */
constructor(host: [[machine]]Host[[!machine.functions]] = {}[[/]]) {
    this.host = host;
}

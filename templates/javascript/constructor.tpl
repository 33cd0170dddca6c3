/**
 * If set, this is told each state that is entered.
 *
 * @type {((state: [[machine]]State) => void) | null}
 */
observer = null;

/**
 * The first tick enters the start state.
 *
 * @param {[[machine]]Host} host
 */
constructor(host[[!machine.functions]] = {}[[/]]) {
    this.host = host;
}

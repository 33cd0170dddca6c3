
/**
 * What the game provides.
 *
 * @typedef {object} [[machine]]Host
<<<*it in machine.functions
 * @property {([[>arguments.tpl]]) => [[?it.type]][[it.type]][[:]]void[[/]]} [[it]]
[[it.help|doc-text|doc-details]]
>>>
 */

/** @typedef {(typeof STATE_NAMES)[number]} [[machine]]State */
<<<?machine.events

/**
 * @typedef {(
<<<*it in machine.events
 *   | [[it.name|quote]]
>>>
 * )} [[machine]]Event
 */
>>>

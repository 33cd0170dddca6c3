[[machine.notice|comment]]
<<<*embed in machine.embeds

[[embed]]
>>>
[[>types.tpl]]

[[>constants.tpl]]

<<<?note
/**
[[note|doc-text|doc-lines]]
 */
>>>
export class [[machine]] {
    [[>class-body.tpl]]
}
[[>arithmetic.tpl]]

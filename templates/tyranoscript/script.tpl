(function () {
    "use strict";
<<<?machine.native

    // Loading a game replaces the engine's variables, so get() looks them up again.
    let { f, sf, tf } = variables();

    function variables() {
        const { stat, variable } = TYRANO.kag;
        return { f: stat.f, sf: variable.sf, tf: variable.tf };
    }
>>>
<<<*embed in machine.embeds

    [[embed]]
>>>

    [[>constants.tpl]]

    class [[machine]] {
        [[>class-body.tpl]]
    }
    [[>arithmetic.tpl]]

    window.karakuri = window.karakuri || {};
    window.karakuri.[[machine]] = [[machine]];
})();

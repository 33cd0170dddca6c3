const { Player } = await import("./player.mjs");
const player = new Player();
player.play("machine.ks");
const Tested = globalThis.karakuri.[[machine]];
Object.assign(Tested, { host, observer });

// The game is saved and loaded before each macro, so only what a save keeps can matter.
function macro(name, attributes) {
    player.saveAndLoad();
    player.runMacro(`[[machine.prefix]]_${name}`, attributes);
}

const instance = () => Tested.get();
const raise = (event) => macro("raise", { event });
const tick = () => macro("tick", {});
const advance = (dt) => macro("tick", { dt: String(dt) });
const stop = () => macro("stop", {});

macro("start", {});

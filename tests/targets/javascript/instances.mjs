// Two machines and two instances in one program. The argument is the modules' extension.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const load = (stem) => import(pathToFileURL(`${stem}.${process.argv[2]}`));
const { Guard } = await load("guard");
const { Pause } = await load("pause");

const near = new Guard({ playAnim() {}, distance: () => 1 });
const far = new Guard({ playAnim() {}, distance: () => 20 });
const game = new Pause({ log() {} });
const entered = [];
near.observer = (state) => entered.push(state);
near.params.sight = 2;
game.raise("sleep");
for (let i = 0; i < 2; i++) {
  for (const m of [near, far, game]) m.tick();
}

assert.deepEqual(entered, ["Patrol", "Chase"]);
assert.deepEqual([near.vars.hits, far.vars.hits, far.params.sight], [1, 0, 8]);
assert.deepEqual([near.stateName, far.stateName, game.stateName], ["Chase", "Patrol", "Sleeping"]);
assert.ok(game.isIn("App") && !game.isIn("Game"));
assert.throws(() => far.raise("toString"), RangeError);
near.stop();
assert.ok(near.done && !far.done);

// Arguments: the generated ring, and a number of pairs. NODE_PATH must lead to XState.
// Each line that it prints is a pair: the CPU seconds and the total of one lap of the generated
// ring, then the same for XState. Node takes far longer to start than a lap, so laps are timed here.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const TICKS_IN_A_LAP = 20_000;
const DURATIONS = [3, 1, 4, 2, 5, 1, 3, 2, 6, 2, 1, 4, 3, 5, 2, 1];

const [ringFile, pairs] = process.argv.slice(2);
const { Ring } = await import(pathToFileURL(ringFile));
const { assign, createActor, createMachine } = createRequire(import.meta.url)("xstate");

const countTick = assign({ ticks: ({ context }) => context.ticks + 1 });
const stay = (duration, index) => ({
  entry: assign({ total: ({ context }) => context.total + index + 1, ticks: 1 }),
  on: {
    tick: [
      { guard: ({ context }) => context.ticks <= duration, actions: countTick },
      { target: `S${(index + 1) % DURATIONS.length}` },
    ],
  },
});
const machine = createMachine({
  context: { total: 0, ticks: 0 },
  initial: "Fresh",
  states: {
    Fresh: { on: { tick: "S0" } },
    ...Object.fromEntries(DURATIONS.map((duration, index) => [`S${index}`, stay(duration, index)])),
  },
});

function lapGenerated() {
  const ring = new Ring();
  for (let i = 0; i < TICKS_IN_A_LAP; i++) ring.tick();
  return ring.vars.total;
}

function lapXState() {
  const actor = createActor(machine).start();
  const tick = { type: "tick" };
  for (let i = 0; i < TICKS_IN_A_LAP; i++) actor.send(tick);
  return actor.getSnapshot().context.total;
}

function time(lap, laps) {
  const before = process.cpuUsage();
  let total = 0;
  for (let i = 0; i < laps; i++) total += lap();
  const { user, system } = process.cpuUsage(before);
  return `${(user + system) / 1e6 / laps} ${total / laps}`;
}

// Two pairs let the engine compile both sides. The laps make the two last about as long.
for (let pair = -2; pair < Number(pairs); pair++) {
  const line = `${time(lapGenerated, 500)} ${time(lapXState, 1)}`;
  if (pair >= 0) console.log(line);
}

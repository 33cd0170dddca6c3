const { [[machine]]: Tested } = await import("./[[pack.module]]");
const m = new Tested(host);
m.observer = observer;

const instance = () => m;
const raise = (event) => m.raise(event);
const tick = () => m.tick();
const advance = (dt) => m.advance(dt);
const stop = () => m.stop();

// What the game provides[[?machine.functions]]:[[:]].[[/]]
<<<*it in machine.functions
//   [[it]]([[>arguments.tpl]])[[?it.type]]: [[it.type]][[/]]
[[it.help|help]]
>>>
static host = {};

// The hosts of instances that have their own, by id.
static hosts = Object.create(null);

// If set, a function that is told each state that is entered.
static observer = null;

static start(id) {
    id = id || [[machine.prefix|quote]];
    TYRANO.kag.stat.f[id] = new [[machine]](id);
    return [[machine]].get(id);
}

// A saved game holds an instance's data alone. This gives it back its methods.
static get(id) {
    id = id || [[machine.prefix|quote]];
    const data = TYRANO.kag.stat.f[id];
    if (data?.machine !== [[machine|quote]]) {
        throw new Error(`f.${id} was not made by [[machine.prefix]]_start`);
    }
    [[?machine.native]]({ f, sf, tf } = variables());[[/]]
    return Object.setPrototypeOf(data, [[machine]].prototype);
}

constructor(id) {
    this.machine = [[machine|quote]];
    this.id = id;
}

get host() {
    return [[machine]].hosts[this.id] || [[machine]].host;
}

get observer() {
    return [[machine]].observer;
}

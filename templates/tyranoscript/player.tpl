[[machine.notice|comment]]
// A stand-in for the TyranoScript engine. It knows scripts, macros, labels,
// text and the few tags below. `node player.mjs first.ks` plays a scenario, and prints its text.

import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const TAG = /\[([^\s\]]+)((?:\s+\w+=(?:"[^"]*"|[^\s\]]+))*)\s*\]|[^[]+/gy;
const ATTRIBUTE = /(\w+)=(?:"([^"]*)"|(\S+))/g;

function parseTags(line, fail) {
    const found = [...line.matchAll(TAG)];
    if (found.map((match) => match[0]).join("") !== line) fail("a tag is malformed");
    return found.map(([text, name, rest]) => {
        if (!name) return { name: "text", attributes: {}, text };
        const pairs = [...rest.matchAll(ATTRIBUTE)].map((match) => [match[1], match[2] ?? match[3]]);
        return { name, attributes: Object.fromEntries(pairs) };
    });
}

// Whatever the engine might not hand to JavaScript as it stands is refused.
function parse(file) {
    const tags = [];
    let script = null;
    readFileSync(file, "utf8").split("\n").forEach((raw, index) => {
        const line = raw.trim();
        const fail = (message) => {
            throw new SyntaxError(`${file}:${index + 1}: ${message}: ${line}`);
        };
        if (script && line !== "[endscript]") {
            if (line.includes("endscript")) fail("this line would end the script");
            if (/^([;*@#_]|\/\*$)/.test(line)) fail("the engine reads this line as its own");
            script.text += line + "\n";
        } else if (script) {
            script = null;
        } else if (line === "[iscript]") {
            tags.push((script = { name: "iscript", attributes: {}, text: "" }));
        } else if (line.startsWith("*")) {
            tags.push({ name: "label", attributes: {}, text: line });
        } else if (!line.startsWith(";")) {
            tags.push(...parseTags(line, fail));
        }
    });
    return tags;
}

export class Player {
    kag = { stat: { f: {} }, variable: { sf: {}, tf: {} } };
    macros = new Map();

    constructor() {
        Object.assign(globalThis, { window: globalThis, TYRANO: { kag: this.kag } });
    }

    saveAndLoad() {
        this.kag.stat = JSON.parse(JSON.stringify(this.kag.stat));
    }

    play(file, label) {
        const tags = parse(file);
        this.run(tags, label ? this.find(tags, label) : 0, {});
    }

    runMacro(name, mp) {
        if (!this.macros.has(name)) throw new Error(`no tag or macro is named ${name}`);
        this.run(this.macros.get(name), 0, mp);
    }

    find(tags, label) {
        const index = tags.findIndex((tag) => tag.name === "label" && tag.text === label);
        if (index < 0) throw new Error(`no label is named ${label}`);
        return index;
    }

    evaluate(code, mp) {
        const { stat, variable } = this.kag;
        return new Function("f", "sf", "tf", "mp", code)(stat.f, variable.sf, variable.tf, mp);
    }

    run(tags, start, mp) {
        const value = (expression) => this.evaluate(`return (${expression});`, mp);
        for (let i = start; i < tags.length; i++) {
            const { name, text, attributes } = tags[i];
            if (attributes.cond && !value(attributes.cond)) continue;
            const given = {};
            for (const [key, word] of Object.entries(attributes)) {
                given[key] = word.startsWith("&") ? value(word.slice(1)) : word;
            }
            if (name === "return" || name === "s") return;
            if (name === "iscript") this.evaluate(text, mp);
            else if (name === "eval") value(given.exp);
            else if (name === "text") console.log(text);
            else if (name === "call") this.play(given.storage, given.target);
            else if (name === "jump") i = this.find(tags, given.target);
            else if (name === "macro") {
                const end = tags.findIndex((tag, at) => at > i && tag.name === "endmacro");
                if (end < 0) throw new SyntaxError(`the macro ${given.name} has no end`);
                this.macros.set(given.name, tags.slice(i + 1, end));
                i = end;
            } else if (name !== "label" && name !== "p") this.runMacro(name, given);
        }
    }
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
    new Player().play(process.argv[2]);
}

// Usage: node draw-mermaid.mjs NPM-PREFIX FILE...
// Has Mermaid parse each file, and draw it into FILE.svg. Its warnings are failures.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [prefix, ...paths] = process.argv.slice(2);
const { default: mermaid } = await import(
  pathToFileURL(`${prefix}/node_modules/mermaid/dist/index.js`)
);

for (const path of paths) {
  try {
    const text = readFileSync(path, "utf8");
    await mermaid.parse(text);
    const { svg, warnings } = await mermaid.render("chart", text);
    if (warnings.length > 0) throw new Error(JSON.stringify(warnings));
    writeFileSync(`${path}.svg`, svg);
  } catch (error) {
    console.error(`${path}: ${error.message}`);
    process.exitCode = 1;
  }
}

// Runs the Java host under Node and on a JVM, over everything stored. Both must print the same.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { everythingStored, type Stored } from "./stored.js";

/** Refusals with their lines, and numbers that TeaVM by itself reads, prints or rounds wrongly. */
const HAND_WRITTEN = [
  '\uFEFF{"extends": "saltglow", /* A comment. */ "name": "Salz \u00e4\u{1F9C2}", "lives": 9,}',
  '{"extends": "saltglow",\n"lifes": 5, "seed": [1, {"a": 2.5}], "lives": 2.5, "touchRadius": -0.125}',
  '{"lives": 5 "seed": 1}',
  '{"lives": ',
  "[".repeat(99),
  JSON.stringify({
    extends: "rootbound",
    properties: Object.fromEntries(Array.from({ length: 250 }, (_, i) => [`n${i}`, 1.37 ** (i * 2 - 60) / 7])),
  }),
  '{"extends": "rootbound", "properties": {"least": 4.9e-324, "whole": 123456789012345678901, "long": 9007199254740993}}',
].map((text, i): Stored => ({ sort: "dig-config", name: `hand-written ${i}`, texts: [text] }));

const ODD_VALUES = ["-1", "0.5", "2147483648", "1e300", "-0.0", "5e-324", '"x"', '"-ff"', "null", "[]", "99999"];

/** A script checks no bounds by itself, so a save with one wrong value must be refused for the same reason. */
function damaged({ sort, texts }: Stored, index: number): Stored {
  const save = texts[1];
  const values = [...save.slice(0, 3000).matchAll(/(?<=[:[,])(-?[\d.]+|"[^"]*")(?=[,}\]])/g)];
  const { 0: old, index: at } = values[(index * 37) % values.length];
  const text = save.slice(0, at) + ODD_VALUES[index % ODD_VALUES.length] + save.slice(at + old.length);
  return { sort: sort.replace("game", "save"), name: `hand-written damage ${index}`, texts: [text] };
}

const STORED = everythingStored();
const DAMAGED = STORED.filter(({ sort }) => sort.endsWith("-game")).map(damaged);
const args = [...STORED, ...HAND_WRITTEN, ...DAMAGED].map(({ sort, name, texts }) =>
  [sort, name.replace(/[^\w./-]/g, "_"), ...texts.map((text) => Buffer.from(text).toString("base64"))].join(","),
);
writeFileSync("arguments.txt", ["hosts.Translated", ...args].join("\n"));

const run = (...command: string[]) =>
  execFileSync(command[0], command.slice(1), { encoding: "utf8", maxBuffer: 1 << 28 }).split("\n");
const onJvm = run("java", "@arguments.txt");
const script = `require(process.argv[1]).main(fs.readFileSync("arguments.txt", "utf8").split("\\n").slice(1),
  (error) => { if (error) throw error; })`;
const underNode = run("node", "-e", script, process.argv[2]);

let heading = "the start";
onJvm.forEach((line, i) => {
  heading = line.startsWith("# ") ? line : heading;
  assert.ok(underNode[i] === line, `After ${heading}\nJVM:  ${line.slice(0, 300)}\nNode: ${underNode[i]?.slice(0, 300)}`);
});
const refusals = onJvm.filter((line) => line === "Refused").length;
assert.ok(STORED.length > 600 && refusals > 50 && onJvm.includes(`Opened ${args.length}`));
console.log(`${STORED.length} stored games and files, and ${refusals} refusals, gave the same ${onJvm.length} lines`);

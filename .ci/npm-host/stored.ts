// Finds every text of the released corpora and the golden files, and asks a JVM about texts.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** A file, or a replay with a save from part of the way through it. Translated.java lists the sorts. */
export interface Stored {
  sort: string;
  name: string;
  texts: string[];
}

const CHECKOUT = process.env.SUBSOIL_CHECKOUT;
const DIG = `${CHECKOUT}/dig-combat/src/test/resources`;
const MINES = `${CHECKOUT}/minesweeper/src/test/resources/dev/subsoil/mines`;

const read = (file: string) => readFileSync(file, "utf8");
const lines = (file: string) => read(file).trim().split("\n").map((line) => JSON.parse(line));
const stored = (sort: string, name: string, ...texts: string[]): Stored => ({ sort, name, texts });

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]))
    .sort();
}

function digCorpus(file: string): Stored[] {
  const games: Record<string, string>[] = JSON.parse(gunzipSync(readFileSync(file)).toString());
  return games.map((game) => stored("dig-game", `${file} ${game.name}`, game.replay, game.save));
}

function minesCorpus(file: string): Stored[] {
  return lines(file).flatMap((line) =>
    "laid" in line
      ? line.laid.map((laid: string) => stored("mines-layout", `${file} ${laid}`, JSON.stringify(line.config), laid))
      : [
          stored("mines-game", `${file} ${line.name}`, line.replay, line.save),
          stored("mines-save", `${file} ${line.name}`, line.lastSave),
          ...["config", "board", "view", "statistics"].map((key) => stored(`mines-${key}`, `${file} ${line.name}`, line[key])),
        ],
  );
}

/** A save beside a replay is opened with it. */
function golden(game: string, file: string, all: string[]): Stored[] {
  const save = file.replace(/replay\.json$/, "save.json");
  if (save !== file && all.includes(save)) {
    return [stored(`${game}-game`, file, read(file), read(save))];
  }
  const format = /"format": ?"subsoil-\w+-(\w+)"/.exec(read(file))?.[1];
  return [stored(`${game}-${file.endsWith(".csv") ? "statistics" : (format ?? "config")}`, file, read(file))];
}

export function everythingStored(): Stored[] {
  const dig = [...filesIn(`${DIG}/corpus`), ...filesIn(`${DIG}/golden`)];
  const mines = [...filesIn(`${MINES}/corpus`), ...filesIn(`${MINES}/golden`)];
  return [
    ...dig.flatMap((file) => (file.endsWith(".gz") ? digCorpus(file) : golden("dig", file, dig))),
    ...mines.flatMap((file) => (file.endsWith(".jsonl") ? minesCorpus(file) : golden("mines", file, mines))),
  ];
}

/** Returns the answer of Oracle.java to each text. */
export function askTheJvm<Answer>(question: string, texts: string[]): Answer[] {
  const options = { input: JSON.stringify(texts), encoding: "utf8", maxBuffer: 1 << 28 } as const;
  return JSON.parse(execFileSync("java", ["hosts.Oracle", question], options));
}

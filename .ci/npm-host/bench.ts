// Times a step under Node beside the same step on a JVM, and a frame that reads its state and events.
import { createDigCombat, deepMinePreset, DigJson, DigRecorder, rootboundPreset, saltglowPreset } from "subsoil";
import type { DigCombat, DigInput } from "subsoil";
import { askTheJvm } from "./stored.js";

const MOVES = ["up", "left", "down", "right"] as const;
const INPUTS = Array.from({ length: 3000 }, (_, step): DigInput => {
  const held = Math.floor(step / 20);
  return { move: MOVES[(held * held + (held >> 2)) % 4], fire: held % 4 === 0 };
});

let read = 0;

function steps(game: DigCombat): void {
  for (const input of INPUTS) {
    game.step(input);
  }
}

function frames(game: DigCombat): void {
  for (const input of INPUTS) {
    game.tick(1 / 60, input);
    read += game.state.enemies.length + game.drain().length;
  }
}

/** The quickest of many plays, by the process's own time, which other programs disturb least. */
function nanosecondsEach(start: DigCombat, rounds: number, play: (game: DigCombat) => void): number {
  let least = Infinity;
  for (let round = 0; round < rounds; round++) {
    const game = start.copy();
    const before = process.cpuUsage();
    play(game);
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, user + system);
  }
  return (least * 1000) / INPUTS.length;
}

const games = Object.entries({ saltglow: saltglowPreset, rootbound: rootboundPreset, "deep-mine": deepMinePreset }).map(
  ([name, preset]) => {
    const start = createDigCombat({ ...preset(), lives: 99 });
    const recorded = start.copy();
    const recorder = DigRecorder.start(recorded);
    steps(recorded);
    return { name, start, replay: DigJson.write(recorder.replay()) };
  },
);
const onJvm = askTheJvm<number>("time", games.map(({ replay }) => replay));
console.table(
  games.map(({ name, start }, i) => {
    const step = nanosecondsEach(start, 100, steps);
    const frame = nanosecondsEach(start, 15, frames);
    const snapshot = (nanosecondsEach(start, 30, (game) => game.snapshot()) * INPUTS.length) / 1e6;
    return {
      game: name,
      "JVM step, ns": Math.round(onJvm[i]),
      "step, ns": Math.round(step),
      "frame, ns": Math.round(frame),
      "snapshot, ms": Number(snapshot.toFixed(1)),
      "step / JVM step": Number((step / onJvm[i]).toFixed(1)),
      "frame / step": Number((frame / step).toFixed(1)),
    };
  }),
);
console.log(`The frames read ${read} enemies and events.`);

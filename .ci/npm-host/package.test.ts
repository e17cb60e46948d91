// Uses the package as a host does, and holds it to the stored files and to a JVM.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as subsoil from "subsoil";
import { createDigCombat, DigCombat, DigJson, DigPlayback, DigRecorder, MinesJson, MinesweeperGame } from "subsoil";
import type { DigEvent, DigInput, DigState, Packet } from "subsoil";
import { askTheJvm, everythingStored } from "./stored.js";

const STORED = everythingStored();
const MOVES = ["up", "left", "down", "right"] as const;

const wander = (frame: number): DigInput => ({ move: MOVES[Math.floor(frame / 31) % 4], fire: frame % 40 > 32 });
const fileOfPackage = (name: string) => readFileSync(`node_modules/subsoil/${name}`);

function played(game: DigCombat, frames: number): DigCombat {
  for (let frame = 0; frame < frames; frame++) {
    game.tick(1 / 144, wander(frame));
  }
  return game;
}

/** Lists where a part differs from a whole, which may have more keys. */
function differences(part: unknown, whole: unknown, path = ""): string[] {
  if (typeof part !== "object" || part === null || typeof whole !== "object" || whole === null) {
    return part === whole ? [] : [`${path}: ${JSON.stringify(part)} and ${JSON.stringify(whole)}`];
  } else if (Array.isArray(part) && part.length !== (whole as unknown[]).length) {
    return [`${path}: the lengths differ`];
  }
  return Object.entries(part).flatMap(([key, value]) => differences(value, Reflect.get(whole, key), `${path}.${key}`));
}

function refuses(call: () => unknown, message: RegExp): void {
  assert.throws(call, (error) => error instanceof subsoil.SubsoilError && error instanceof Error);
  assert.throws(call, { message });
}

test("released dig games show the JVM's states, events and checksums", () => {
  const replays = STORED.filter(({ sort }) => sort === "dig-game")
    .map(({ texts }) => texts[0])
    .filter((text) => !text.includes('"extensions"'));
  assert.ok(replays.length > 50);
  askTheJvm<object>("watch", replays).forEach((expected, i) => {
    const playback = DigPlayback.of(DigJson.readReplay(replays[i]));
    const states: DigState[] = [];
    const events: DigEvent[] = [];
    while (playback.step()) {
      events.push(...playback.game.drain());
      if (playback.position % 200 === 0) {
        states.push(playback.game.state);
      }
    }
    assert.deepEqual(differences(expected, { states, events, checksum: `${playback.game.checksum()}` }), []);
  });
});

test("released saves and configs come back from plain objects unchanged", () => {
  for (const { sort, name, texts } of STORED.filter((each) => each.sort.endsWith("-game"))) {
    const [replay, save] = texts;
    if (sort === "mines-game") {
      const recording = MinesJson.readReplay(replay);
      assert.ok(recording.verify(MinesweeperGame.from(recording.start)).isVerified, name);
      assert.deepEqual(differences(JSON.parse(save), MinesweeperGame.from(JSON.parse(save)).snapshot()), [], name);
    } else if (!save.includes('"extensions"')) {
      const game = DigCombat.from(JSON.parse(save));
      assert.equal(DigJson.write(game.snapshot()), save.trim(), name);
      assert.ok(DigJson.readReplay(replay).verify(createDigCombat(game.config)).isVerified, name);
    }
  }
});

test("a snapshot's state has every key that its type says", () => {
  const unsaved = /type Unsaved = (.*);/.exec(fileOfPackage("index.d.ts").toString())?.[1] ?? "";
  for (const { texts } of STORED.filter(({ sort, texts }) => sort === "dig-game" && !texts[1].includes('"extensions"'))) {
    const game = DigCombat.from(JSON.parse(texts[1]));
    const saved = JSON.parse(JSON.stringify(game.state, (key, value) => (unsaved.includes(`"${key}"`) ? undefined : value)));
    assert.deepEqual(differences(saved, game.snapshot().state), []);
  }
});

test("a dig save goes to the JVM and back with the same future", () => {
  const config = subsoil.mrDoPreset({ seed: "9007199254740993", lives: 30 });
  const game = createDigCombat(config);
  const recorder = DigRecorder.start(game);
  played(game, 2001);
  const saves = [DigJson.write(recorder.save()), JSON.stringify(game.snapshot())];
  const [whole, bare] = askTheJvm<string>("play-dig", saves).map((save) => DigJson.resume(save));

  // Playing the recording here from its start checks every step that the JVM added.
  assert.equal(whole.game.stepCount, game.stepCount + 900);
  assert.ok(whole.recorder.replay().rank(createDigCombat(config), "unfinished").isRanked);
  assert.deepEqual(bare.game.snapshot(), whole.game.snapshot());
  played(whole.game, 1000);
  const replay = whole.recorder.replay();
  assert.deepEqual(askTheJvm("rank", [DigJson.write(replay)]), [`ranked: score ${whole.game.state.score}`]);
});

test("a fair minesweeper game on hexagons goes to the JVM and back with the same future", () => {
  const config = { ...subsoil.BoardConfig.expert(), seed: 7, grid: "hex", guessing: "fair" } as const;
  const game = MinesweeperGame.create(config);
  const recorder = subsoil.MinesRecorder.start(game);
  const sweep = (moves: number) => {
    for (let move = 0; move < moves; move++) {
      game.step({ action: "reveal", cell: subsoil.Solver.bestMove(game.view), millis: 250 });
    }
  };
  sweep(3);
  const [back] = askTheJvm<string>("play-mines", [MinesJson.write(recorder.save())]);
  sweep(12);
  assert.equal(game.status, "playing");
  assert.equal(back, MinesJson.write(recorder.save()));
  assert.equal(MinesJson.resume(back).game.checksum(), game.checksum());
});

test("a match over a wire that loses packets gives a replay that the JVM ranks", () => {
  const wire: (() => void)[] = [];
  const game = createDigCombat({ ...subsoil.saltglowPreset(), players: 2 });
  const host = subsoil.MatchHost.open(game, {}, (_, packet: Packet) => wire.push(() => guest.receive(packet)));
  const guest: subsoil.MatchGuest = subsoil.MatchGuest.join({ inputDelay: 1 }, (packet) =>
    wire.push(() => host.receive("Ada", packet.slice().buffer)),
  );
  host.endAt(900);
  for (let frame = 0, sent = 0; frame < 5000 && !(host.isOver && guest.isOver); frame++) {
    wire.splice(0, frame % 4 === 0 ? Infinity : 0).forEach((deliver) => sent++ % 5 !== 4 && deliver());
    host.tick(1 / 60, wander(frame));
    guest.tick(1 / 60, wander(frame * 3));
  }
  assert.deepEqual([guest.seat, guest.end?.kind, guest.confirmedStep], [1, "finished", 900]);
  assert.equal(guest.confirmed.checksum(), host.confirmed.checksum());
  assert.deepEqual(askTheJvm("rank", [DigJson.write(guest.replay())]), [`ranked: score ${host.confirmed.state.score}`]);
});

test("the odds of a position are those worked out by hand", () => {
  // One mine is among the three cells around the 1, and the other among the two cells beyond.
  const odds = subsoil.Solver.probabilities(subsoil.PlayerView.parse("1??\n???", 2));
  assert.ok(odds.isExact && Math.abs(odds.at(1, 0) - 1 / 3) < 1e-15 && Math.abs(odds.at({ x: 2, y: 1 }) - 1 / 2) < 1e-15);
});

test("the reference's names work as it writes them", () => {
  const options: subsoil.DeepMineOptions = { pookas: 4, fygars: 1, difficulty: subsoil.DIG_DIFFICULTY.arcade };
  const config: subsoil.DigCombatConfig = {
    field: {},
    rounds: [subsoil.generateDigRound({ cols: 9, rows: 9, enemies: { pooka: 2 }, objects: 0 }, 3)],
    player: { start: { x: 4, y: 4 }, speed: 3 },
    enemies: subsoil.digDugEnemies(3),
    weapon: null,
    ai: subsoil.digDugPreset().ai,
    clearWhen: ["enemies"],
    lives: 2,
    extraLives: null,
    timings: { readySeconds: 0.5 },
  };
  const game = new DigCombat(config);
  const start: subsoil.DigSnapshot = game.snapshot();
  played(game, 400).restore(structuredClone(start));
  assert.deepEqual([game.state.status, game.snapshot().state.lives, game.remaining], [start.state.status, 2, 2]);
  assert.deepEqual([game.config.weapon, game.timings.readySeconds, game.roundIndex(5)], [null, 0.5, 0]);
  assert.deepEqual([game.scale, game.roundDef, game.field.cols], [subsoil.digDifficulty(), config.rounds[0], 9]);
  assert.equal(subsoil.deepMinePreset(options).rounds[0].enemies.length, 5);
  assert.deepEqual([subsoil.digDugRounds().length, subsoil.roundMarkers(23)], [15, { big: 2, small: 3 }]);
  assert.deepEqual(subsoil.digCombat().api.mrDoPreset({}).enemies, subsoil.mrDoEnemies());
  assert.deepEqual(subsoil.mrDoPreset(undefined), subsoil.mrDoPreset({ seed: undefined }));
  assert.equal(subsoil.mrDoScene(2, { apples: 3 }).map.length, subsoil.MR_DO_ROWS);
  assert.equal(subsoil.DIG_DUG_VEGETABLES[0].score, 400);
});

test("what a game hands out is the host's own, and what it is handed is copied", () => {
  const config = subsoil.saltglowPreset();
  const game = createDigCombat(config);
  config.lives = 99;
  game.state.player.x = -5;
  game.reset();
  assert.deepEqual(game.state, createDigCombat(subsoil.saltglowPreset()).state);
  assert.ok(game.field === game.field && game.config === game.config);
});

test("bad arguments are refused with their place, and change nothing", () => {
  const game = createDigCombat(subsoil.saltglowPreset());
  const before = game.snapshot();
  const loop: Record<string, unknown> = {};
  loop.properties = loop;
  const config = (changes: object) => () => createDigCombat({ ...game.config, ...changes });
  refuses(config({ lives: 0 }), /^lives: 0 is out of range/);
  refuses(config({ lifes: 3 }), /did you mean "lives"/);
  refuses(config({ touchRadius: NaN }), /^touchRadius: /);
  refuses(config({ seed: 2 ** 60 }), /^seed: /);
  refuses(config({ enemies: new Map() }), /^enemies: expected plain data, found a Map/);
  refuses(config(loop), /holds itself/);
  refuses(() => createDigCombat(undefined as never), /null/);
  refuses(() => subsoil.mrDoPreset({ sead: 1 } as never), /^options\.sead: .*did you mean "seed"/);
  refuses(() => game.tick(1, { move: "lft", fire: false } as never), /^input\.move: .*did you mean "left"/);
  refuses(() => game.tick(1, [wander(0), wander(0)]), /seat/);
  refuses(() => game.tick(NaN, wander(0)), /^dt: NaN/);
  refuses(() => game.field.terrain({ x: 99, y: 0 }), /99/);
  refuses(() => game.restore(createDigCombat(subsoil.rootboundPreset()).snapshot()), /config/);
  refuses(() => DigRecorder.start(before as never), /^game: expected a DigCombat/);
  refuses(() => DigJson.readConfig('{\n"lives": '), /line 2/);
  refuses(() => MinesweeperGame.create({ width: 3, height: 3, mines: 9 }), /^mines: 9 is too many/);
  assert.deepEqual(game.snapshot(), before);
});

test("an error of the host's own comes through as it is", () => {
  const own = new RangeError("the socket is closed");
  const guest = subsoil.MatchGuest.join({}, () => {
    throw own;
  });
  assert.throws(() => guest.tick(1, wander(0)), (error) => error === own);
});

test("both games come to under 500 KB gzipped", (context) => {
  const bytes = ["index.js", "runtime.js", "rules.js"].reduce((sum, name) => sum + gzipSync(fileOfPackage(name)).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 500_000);
});

// Draws any dig game from its state.
import { DigCombat } from "subsoil";
import { art, drawSprite } from "./art.js";
import { Ground } from "./ground.js";
import { canvas, clearCanvas, showHud } from "./page.js";

/** @import { Cell, DigState, EnemyState, SeatState } from "subsoil" */
/** @typedef {{x: number, y: number, previousX: number, previousY: number}} Mover */

/** In CSS pixels. A field that does not fit with cells of this size scrolls. */
const SMALLEST_CELL = 22;

/** @type {Ground | undefined} */
let ground;

/**
 * @param {DigCombat} game
 * @param {number} alpha how far the frame lies between the last two steps
 * @param {number} seat the player to follow
 */
export function drawDig(game, alpha, seat) {
  const { state, field, config } = game;
  const time = (game.stepCount + alpha) / DigCombat.STEPS_PER_SECOND;
  const own = /** @type {SeatState} */ (state.players[seat]);
  const placeOf = (/** @type {Mover} */ { x, y, previousX, previousY }) => ({
    x: previousX + (x - previousX) * alpha,
    y: previousY + (y - previousY) * alpha,
  });

  const palette = game.roundDef.palette ?? 0;
  if (ground?.key !== `${field.cols} ${field.rows} ${palette}`) {
    ground = new Ground(field.cols, field.rows, palette);
    document.body.style.setProperty("--horizon", `url(${ground.horizon.src})`);
    document.body.style.setProperty("--bedrock", `url(${ground.bedrock.src})`);
  }
  ground.update(field, config.player.digFactor ?? 1);
  const pen = penOnField(field.cols, field.rows, placeOf(own));
  pen.drawImage(ground.canvas, -0.5, -0.5, field.cols, field.rows);

  const players = state.players.filter((player) => player.inField);
  players.forEach((player) => player.alive && drawLamp(pen, placeOf(player)));
  if (state.nest && state.nest.left > 0) {
    drawSprite(pen, "hive", state.nest.at, { time });
  }
  for (const gate of game.roundDef.gates?.filter(({ at }) => field.terrain(at) === "bedrock") ?? []) {
    drawSprite(pen, `gate-${gate.item}`, gate.at);
  }
  field.items.forEach((item) => drawSprite(pen, `item-${item.kind}`, item.at, { time }));
  const pumps = config.weapon?.kind === "harpoon" ? config.weapon.pumps : 1;
  state.enemies.forEach((enemy) => drawEnemy(pen, enemy, placeOf(enemy), time, pumps));
  for (const player of players) {
    drawPlayer(pen, state, player, placeOf(player), time);
    if (player.ball?.phase === "flying") {
      drawSprite(pen, "burr", placeOf(player.ball), { time });
    }
  }
  for (const object of field.objects) {
    const turn = object.phase === "wobbling" ? Math.sin(time * 32) * 0.11 : 0;
    drawSprite(pen, `object-${object.kind}`, placeOf(object), {
      time,
      turn,
      squash: object.phase === "breaking" ? 1 - object.progress : 1,
    });
  }
  for (const flame of state.flames.filter(({ length }) => length > 0)) {
    const kind = state.enemies.find((enemy) => enemy.id === flame.owner)?.kind;
    drawSprite(pen, `flame-${kind}`, flame, { time, direction: flame.direction, length: flame.length });
  }
  state.popups.forEach(({ score, x, y, timer }) => drawText(pen, String(score), x, y - 0.5 + Math.min(1, timer) * 0.4));
  if (state.status === "ready" || state.status === "clear") {
    drawText(pen, state.status === "ready" ? "Ready" : "Cleared!", own.x, own.y + (own.y < 2 ? 1.2 : -1.2));
  }

  const who = state.players.length > 1 ? `Player ${seat + 1} · ` : "";
  const held = Object.entries(state.collected).map(([kind, count]) => `${kind} ${count} · `);
  const clock = state.timeLeft === null ? "" : `${Math.ceil(state.timeLeft)} s · `;
  showHud(String(own.score), `${who}${held.join("")}${clock}Round ${state.round} · Lives ${own.lives}`);
}

/**
 * Returns a pen whose unit is a cell, and whose origin is the centre of the first.
 * @param {number} cols @param {number} rows @param {Cell} focus
 */
function penOnField(cols, rows, focus) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const cell = Math.max(SMALLEST_CELL, Math.min(width / cols, height / rows));
  /** @param {number} room @param {number} cells @param {number} at */
  const offset = (room, cells, at) =>
    cells * cell <= room
      ? (room - cells * cell) / 2
      : Math.max(room - cells * cell, Math.min(0, room / 2 - (at + 0.5) * cell));
  const pen = clearCanvas();
  pen.translate(offset(width, cols, focus.x) + cell / 2, Math.min(0, offset(height, rows, focus.y)) + cell / 2);
  pen.scale(cell, cell);
  return pen;
}

/** @param {CanvasRenderingContext2D} pen @param {Cell} at */
function drawLamp(pen, { x, y }) {
  const light = pen.createRadialGradient(x, y, 0, x, y, 3.5);
  light.addColorStop(0, "#ffcc8838");
  light.addColorStop(0.4, "#ffcc8816");
  light.addColorStop(1, "#ffcc8800");
  pen.fillStyle = light;
  pen.fillRect(x - 3.5, y - 3.5, 7, 7);
}

/** @param {CanvasRenderingContext2D} pen @param {EnemyState} enemy @param {Cell} at @param {number} time @param {number} pumps */
function drawEnemy(pen, { kind, phase, direction, inflate, letter }, at, time, pumps) {
  switch (phase) {
    case "killed":
    case "escaped":
      return;
    case "popped":
      return drawSprite(pen, `crust-${art.crustStages}`, at, { time, squash: 0.4 });
    case "ghost":
      return drawSprite(pen, `ghost-${kind}`, at, { time });
    case "windup":
    case "fire":
      return drawSprite(pen, `charging-${kind}`, at, { time, direction, turn: Math.sin(time * 40) * 0.08 });
    case "crushed":
      return drawSprite(pen, `creature-${kind}`, at, { direction, squash: 0.35 });
  }
  const isHeld = phase === "inflated" || phase === "stunned" || phase === "frozen";
  drawSprite(pen, `creature-${kind}`, at, { time: isHeld ? 0 : time, direction });
  if (phase === "frozen") {
    drawSprite(pen, "honey", at);
  } else if (inflate > 0) {
    drawSprite(pen, `crust-${Math.ceil(Math.min(1, inflate / Math.max(1, pumps - 1)) * art.crustStages)}`, at, {
      time,
    });
  }
  drawText(pen, letter, at.x, at.y);
}

/** @param {CanvasRenderingContext2D} pen @param {DigState} state @param {SeatState} player @param {Cell} at @param {number} time */
function drawPlayer(pen, state, { seat, harpoon, ball, direction, alive, moving, effects }, at, time) {
  if (harpoon && harpoon.phase !== "idle" && harpoon.length > 0) {
    drawSprite(pen, "line", at, { time, direction: harpoon.direction, length: harpoon.length });
  }
  const turn = alive ? 0 : -Math.PI * (state.status === "dying" ? Math.min(1, state.statusTime * 2) : 1);
  drawSprite(pen, `${ball ? "tansy" : "wick"}-${seat}`, at, { time: moving && alive ? time : 0, direction, turn });
  if (ball?.phase === "held") {
    drawSprite(pen, "burr", { x: at.x + (direction === "left" ? 0.4 : -0.4), y: at.y - 0.2 });
  }
  if (effects.some((effect) => effect.shield)) {
    drawSprite(pen, "shield", at, { time });
  }
  if (state.players.length > 1) {
    drawSprite(pen, `badge-${seat}`, { x: at.x + (seat - (state.players.length - 1) / 2) * 0.26, y: at.y - 0.58 });
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y */
function drawText(pen, text, x, y) {
  pen.save();
  pen.translate(x, y);
  pen.scale(0.01, 0.01); // Browsers round a font that is smaller than a pixel.
  Object.assign(pen, { font: "bold 48px system-ui", textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(pen, { lineWidth: 10, strokeStyle: "#140e1c", fillStyle: "#fff4d0" });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

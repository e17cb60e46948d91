// Minesweeper on a beginner's board.
import { BoardConfig, MinesJson, MinesRecorder, MinesweeperGame } from "subsoil";
import { art, isLoaded, picture } from "./art.js";
import { KEYS, onKey } from "./controls.js";
import { canvas, clearCanvas, element, onButton, showHud, showNotice } from "./page.js";
import { openScores } from "./scores.js";
import { keep, kept, resumed } from "./storage.js";

/** @import { Cell, MinesInput } from "subsoil" */

const LONG_PRESS_MILLIS = 350;
const MARGIN = 8;
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

function newGame() {
  const game = MinesweeperGame.create({ ...BoardConfig.beginner(), noGuess: true });
  return { game, recorder: MinesRecorder.start(game) };
}

/** @param {number} millis */
const inSeconds = (millis) => `${(millis / 1000).toFixed(2)} s`;

/** @param {AbortSignal} signal */
export function openMines(signal) {
  let { game, recorder } = resumed("mines", MinesJson.resume) ?? newGame();
  // The timer goes by the clock, so that neither a reload nor a hidden tab gives time to think.
  let tickedAt = Number(kept("mines.start") ?? Date.now()) + game.elapsedMillis;
  /** @type {Cell | null} Where the keys or a hint point. */
  let cursor = null;
  const flagButton = element("flag", HTMLButtonElement);
  const isFlagging = () => flagButton.ariaPressed === "true";
  const placement = () =>
    game.view.geometry.fitted(MARGIN, MARGIN, canvas.clientWidth - 2 * MARGIN, canvas.clientHeight - 2 * MARGIN);

  /** @param {MinesInput} input */
  function tick(input) {
    const now = Date.now();
    game.tick(Math.max(0, now - tickedAt) / 1000, input);
    game.drain();
    tickedAt = now;
  }

  function showResult() {
    if (game.status === "won") {
      const time = `Cleared in ${inSeconds(game.elapsedMillis)}`;
      showNotice(
        time,
        game.isAssisted ? "You had a hint, so it is not ranked." : "",
        game.isAssisted ? undefined : "send",
      );
    } else {
      showNotice(game.status === "lost" ? "That was a mine" : "");
    }
  }

  function save() {
    keep("mines", MinesJson.write(recorder.save()));
    keep("mines.start", String(tickedAt - game.elapsedMillis));
    showResult();
  }

  /** @param {Cell | null} cell @param {boolean} flags */
  function play(cell, flags) {
    if (cell && (game.status === "ready" || game.status === "playing")) {
      const isCovered = ["hidden", "flag"].includes(game.view.tile(cell));
      tick({ action: !isCovered ? "chord" : flags ? "flag" : "reveal", cell });
      save();
    }
  }

  function hint() {
    if (game.status === "playing") {
      const found = game.hint();
      cursor = found?.cell ?? cursor;
      save();
      showNotice("", found?.sentence);
    }
  }

  onKey(signal, (event) => {
    const control = KEYS[event.code];
    if (control && control !== "fire") {
      const { x, y } = cursor ?? { x: game.view.width >> 1, y: game.view.height >> 1 };
      const [dx = 0, dy = 0] = cursor ? STEPS[control] : [];
      cursor = game.view.geometry.resolve({ x: x + dx, y: y + dy }) ?? cursor;
    } else if (!event.repeat && (control || event.key.toLowerCase() === "f")) {
      play(cursor, !control);
    } else if (event.key.toLowerCase() === "h") {
      hint();
    }
  });
  onPress(signal, (event, isOther) => {
    cursor = null;
    play(placement().cellAt(event.offsetX, event.offsetY), isOther !== isFlagging());
  });
  onButton("flag", signal, () => (flagButton.ariaPressed = String(!isFlagging())));
  onButton("hint", signal, hint);
  onButton("again", signal, () => {
    if (game.status !== "playing" || confirm("Give up this board?")) {
      ({ game, recorder } = newGame());
      flagButton.ariaPressed = "false";
      save();
    }
  });
  openScores("mines", signal, inSeconds, () => MinesJson.write(recorder.replay()));
  showResult();

  return () => {
    tick({ action: "none" });
    showHud(inSeconds(game.elapsedMillis), `Mines left: ${game.minesLeft}`);
    const pen = clearCanvas();
    const tiles = picture("tiles.png");
    const { view } = game;
    const board = placement();
    const side = board.cellWidth;
    for (const cell of isLoaded(tiles) ? view.geometry.cells : []) {
      const { x, y } = board.center(cell);
      const column = art.tiles.indexOf(view.tile(cell));
      pen.drawImage(
        tiles,
        column * tiles.height,
        0,
        tiles.height,
        tiles.height,
        x - side / 2,
        y - side / 2,
        side,
        side,
      );
    }
    if (cursor) {
      const { x, y } = board.center(cursor);
      Object.assign(pen, { strokeStyle: "#f08a00", lineWidth: 4, lineJoin: "round" });
      pen.strokeRect(x - side / 2, y - side / 2, side, side);
    }
  };
}

/**
 * Listens for clicks and taps on the canvas. The other button is the right one, or a long touch.
 * @param {AbortSignal} signal @param {(event: PointerEvent, isOther: boolean) => void} action
 */
function onPress(signal, action) {
  /** @type {PointerEvent | null} */
  let down = null;
  const finish = (/** @type {PointerEvent} */ event, /** @type {boolean} */ isOther) => {
    down = null;
    action(event, isOther);
  };
  const begin = (/** @type {PointerEvent} */ event) => {
    down = event;
    if (event.button === 2 || event.ctrlKey) {
      finish(event, true);
    } else if (event.pointerType !== "mouse") {
      setTimeout(() => down === event && finish(event, true), LONG_PRESS_MILLIS);
    }
  };
  canvas.addEventListener("pointerdown", begin, { signal });
  canvas.addEventListener("pointerup", (event) => down && finish(event, false), { signal });
  canvas.addEventListener("pointerleave", () => (down = null), { signal });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

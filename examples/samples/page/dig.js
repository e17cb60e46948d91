// Saltglow for one player.
import { createDigCombat, DigJson, DigRecorder, saltglowPreset } from "subsoil";
import { digControls, onKey } from "./controls.js";
import { drawDig } from "./dig-view.js";
import { onButton, showNotice } from "./page.js";
import { openScores } from "./scores.js";
import { keep, keepSaving, resumed } from "./storage.js";

function newGame() {
  const game = createDigCombat(saltglowPreset({ seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) }));
  return { game, recorder: DigRecorder.start(game) };
}

/** @param {AbortSignal} signal */
export function openDig(signal) {
  let { game, recorder } = resumed("dig", DigJson.resume) ?? newGame();
  let savedAt = game.stepCount;
  let isPaused = true;
  const nextInput = digControls(signal);
  const isOver = () => game.status === "game-over";

  // A tab in which nothing was played leaves the save alone, since another tab may have written it.
  function save() {
    if (game.stepCount !== savedAt) {
      savedAt = game.stepCount;
      keep("dig", DigJson.write(recorder.save()));
    }
  }

  function stop() {
    isPaused = true;
    save();
    if (isOver()) {
      showNotice("Game over", `You scored ${game.state.score}.`, game.state.score > 0 ? "send" : undefined);
    } else {
      showNotice(game.stepCount === 0 ? "Saltglow" : "Paused", "Move or fire to play.");
    }
  }

  const pause = () => isPaused || stop();
  onKey(signal, (event) => (event.key.toLowerCase() === "p" || event.key === "Escape") && pause());
  onButton("pause", signal, pause);
  addEventListener("blur", pause, { signal });
  onButton("again", signal, () => {
    if (isOver() || game.stepCount === 0 || confirm("Give up this game?")) {
      ({ game, recorder } = newGame());
      stop();
    }
  });
  keepSaving(signal, save);
  openScores("dig", signal, String, () => DigJson.write(recorder.replay()));
  stop();

  let wasHeld = false;
  return (/** @type {number} */ dt) => {
    const input = nextInput();
    const isHeld = input.move !== null || input.fire;
    if (isPaused && isHeld && !wasHeld && !isOver()) {
      isPaused = false;
      showNotice();
    }
    wasHeld = isHeld;
    if (!isPaused) {
      game.tick(dt, input);
      game.drain(); // Sounds would be played here.
      if (isOver()) {
        stop();
      }
    }
    drawDig(game, game.alpha, 0);
  };
}

// Turns keys and fingers into the input of a dig game.
import { Stick } from "subsoil";
import { element } from "./page.js";

/** @import { DigInput, Direction } from "subsoil" */

/** @type {Record<string, Direction | "fire" | undefined>} By their place, so that any layout has WASD's shape. */
export const KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  Space: "fire",
};

/**
 * Listens to the keys that are meant for the game, and not for a field, a button or the browser.
 * @param {AbortSignal} signal @param {(event: KeyboardEvent) => void} action
 */
export function onKey(signal, action) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    const isTaken =
      event.target instanceof HTMLInputElement || (event.target instanceof HTMLButtonElement && event.code === "Space");
    if (!isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) {
      if (KEYS[event.code]) {
        event.preventDefault();
      }
      action(event);
    }
  };
  addEventListener("keydown", press, { signal });
}

/**
 * Returns what to call once a frame for its input.
 * @param {AbortSignal} signal
 * @returns {() => DigInput}
 */
export function digControls(signal) {
  /** @type {Map<string, Direction | "fire">} What each key and finger holds, the newest last. */
  const held = new Map();
  /** @type {(Direction | "fire")[]} A tap may begin and end between two frames. */
  const tapped = [];
  const stick = element("stick", HTMLElement);

  /** @param {string} source @param {Direction | "fire" | undefined} control */
  function hold(source, control) {
    if (held.get(source) !== control) {
      held.delete(source);
      if (control) {
        held.set(source, control);
        tapped.push(control);
      }
      stick.dataset.move = held.get("stick") ?? "";
    }
  }

  /** @param {HTMLElement} pad @param {(x: number, y: number) => Direction | "fire" | undefined} controlAt from -1 to 1 */
  function listenTo(pad, controlAt) {
    const follow = (/** @type {PointerEvent} */ event) => {
      if (event.type === "pointerdown") {
        pad.setPointerCapture(event.pointerId);
      }
      if (pad.hasPointerCapture(event.pointerId)) {
        const box = pad.getBoundingClientRect();
        const x = (2 * (event.clientX - box.left)) / box.width - 1;
        const y = (2 * (event.clientY - box.top)) / box.height - 1;
        hold(pad.id, controlAt(x, y));
      }
    };
    pad.addEventListener("pointerdown", follow, { signal });
    pad.addEventListener("pointermove", follow, { signal });
    pad.addEventListener("lostpointercapture", () => hold(pad.id, undefined), { signal });
    pad.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  listenTo(element("fire", HTMLElement), () => "fire");
  const steady = new Stick();
  listenTo(stick, (x, y) => steady.direction(x, y) ?? undefined);
  onKey(signal, (event) => hold(event.code, KEYS[event.code]));
  addEventListener("keyup", (event) => hold(event.code, undefined), { signal });
  addEventListener("blur", () => held.clear(), { signal });

  return () => {
    const controls = [...held.values(), ...tapped.splice(0)];
    return { move: controls.filter((control) => control !== "fire").at(-1) ?? null, fire: controls.includes("fire") };
  };
}

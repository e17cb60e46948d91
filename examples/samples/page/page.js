// The parts of the document that every screen uses. Text goes in as text, never as HTML.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/** @param {HTMLCanvasElement} target */
export const penOf = (target) => /** @type {CanvasRenderingContext2D} */ (target.getContext("2d"));

/** Returns the pen of a cleared canvas that has a pixel for each of the screen's. Its unit is a CSS pixel. */
export function clearCanvas() {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  const pen = penOf(canvas);
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** @param {string} id @param {string} text */
export function showText(id, text) {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/** @param {string} left @param {string} right */
export function showHud(left, right) {
  showText("hud-left", left);
  showText("hud-right", right);
}

/**
 * Shows a notice, with one of its forms. With no arguments it hides it.
 * @param {"send" | "join"} [form]
 */
export function showNotice(heading = "", words = "", form) {
  showText("heading", heading);
  showText("words", words);
  element("notice", HTMLElement).hidden = heading === "" && words === "";
  document.querySelectorAll("form").forEach((each) => (each.hidden = each.id !== form));
}

/**
 * Listens to a button, which then gives the keys back to the game.
 * @param {string} id @param {AbortSignal} signal @param {() => void} action
 */
export function onButton(id, signal, action) {
  const click = () => {
    canvas.focus({ preventScroll: true });
    action();
  };
  element(id, HTMLButtonElement).addEventListener("click", click, { signal });
}

/** @param {"send" | "join"} id @param {AbortSignal} signal @param {() => void} action */
export function onForm(id, signal, action) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    action();
  };
  element(id, HTMLFormElement).addEventListener("submit", submit, { signal });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

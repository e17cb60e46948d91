// Opens the screen that the address names, and gives it the time of each frame.
import { openDig } from "./dig.js";
import { openMatch } from "./match.js";
import { openMines } from "./mines.js";
import { canvas, showHud, showNotice } from "./page.js";

/** Each plays until its signal is aborted, and returns what to call in every frame with the seconds that have passed. */
const screens = { dig: openDig, mines: openMines, match: openMatch };

/** A tab that was hidden must not play all the time that it missed. */
const LONGEST_FRAME = 0.25;

let closer = new AbortController();
let frame = open();
let last = performance.now();

function open() {
  const name = location.hash === "#mines" ? "mines" : location.hash === "#match" ? "match" : "dig";
  document.body.dataset.screen = name;
  document
    .querySelectorAll("nav a")
    .forEach((link) => link.setAttribute("aria-current", `${link.getAttribute("href") === `#${name}`}`));
  showHud("", "");
  showNotice();
  canvas.focus({ preventScroll: true });
  return screens[name](closer.signal);
}

addEventListener("hashchange", () => {
  closer.abort();
  closer = new AbortController();
  frame = open();
});

requestAnimationFrame(function loop(now) {
  frame(Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME));
  last = now;
  requestAnimationFrame(loop);
});

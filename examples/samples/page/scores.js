// The leaderboard. The page sends a replay and never a score: the server plays it through.
import { element, onForm, showNotice, showText } from "./page.js";
import { keep, kept } from "./storage.js";

/** @typedef {{name: string, score: number}} Entry */

const NO_SERVER = "The leaderboard does not answer.";

/**
 * Shows a game's best scores, and sends its replay when the player asks.
 * @param {"dig" | "mines"} game
 * @param {AbortSignal} signal
 * @param {(score: number) => string} format
 * @param {() => string} replay
 */
export function openScores(game, signal, format, replay) {
  const name = element("name", HTMLInputElement);
  name.value = kept("name") ?? "";

  /** @param {Entry[]} entries @param {string} ifNone */
  function show(entries, ifNone) {
    const rows = entries.map((entry) => {
      const row = document.createElement("li");
      row.appendChild(document.createElement("bdi")).textContent = entry.name;
      row.appendChild(document.createElement("b")).textContent = format(entry.score);
      return row;
    });
    element("scores", HTMLOListElement).replaceChildren(...rows);
    showText("no-scores", rows.length === 0 ? ifNone : "");
  }

  async function refresh() {
    const response = await fetch(`scores/${game}`, { signal });
    show(await response.json(), "There is none yet.");
  }

  async function send() {
    keep("name", name.value);
    showNotice("Checking your game…");
    const query = new URLSearchParams({ name: name.value });
    const response = await fetch(`scores/${game}?${query}`, { method: "POST", body: replay(), signal });
    /** @type {{place?: number, message?: string}} */
    const { place, message = "" } = await response.json();
    if (place === undefined) {
      showNotice("Not listed", `${message.charAt(0).toUpperCase()}${message.slice(1)}.`, "send");
    } else {
      showNotice(`You are number ${place}`, "Choose New game to play again.");
      await refresh();
    }
  }

  show([], "");
  refresh().catch(() => signal.aborted || show([], NO_SERVER));
  onForm("send", signal, () => send().catch(() => signal.aborted || showNotice("Not sent", NO_SERVER, "send")));
}

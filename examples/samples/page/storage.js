// Keeps games in the browser's storage, which may be full or switched off.
import { messageOf, showText } from "./page.js";

/** @param {string} key @param {string} text */
export function keep(key, text) {
  try {
    localStorage.setItem(`subsoil.${key}`, text);
  } catch (error) {
    showText("warning", `This browser cannot keep your game: ${messageOf(error)}`);
  }
}

/** @param {string} key */
export function kept(key) {
  try {
    return localStorage.getItem(`subsoil.${key}`);
  } catch {
    return null;
  }
}

/**
 * Returns the game that was kept, if any. One that cannot be read is set aside, since the next save would replace it.
 * @template T
 * @param {string} key
 * @param {(text: string) => T} resume
 */
export function resumed(key, resume) {
  const text = kept(key);
  try {
    return text === null ? null : resume(text);
  } catch (error) {
    keep(`${key}.unreadable`, text ?? "");
    showText("warning", `Your saved game cannot be read, so this is a new one: ${messageOf(error)}`);
    return null;
  }
}

/**
 * Calls `save` every few seconds, and whenever the player leaves. A phone may close a hidden tab without another word.
 * @param {AbortSignal} signal @param {() => void} save
 */
export function keepSaving(signal, save) {
  const timer = setInterval(save, 5000);
  document.addEventListener("visibilitychange", save, { signal });
  addEventListener("pagehide", save, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    save();
  });
}

// The pictures, which the build draws with the application's own code. `art.json` lists and measures them.

/** @import { Direction } from "subsoil" */

/**
 * @type {{
 *   cellPixels: number, reach: number, frames: number, framesASecond: number, crustStages: number,
 *   directions: string[], tiles: string[], palettes: {hollow: string, accent: string, strata: number}[], files: string[]
 * }}
 */
export const art = await (await fetch("art/art.json")).json();

const RETRY_MILLIS = 2000;
const SIDE = 2 * art.reach * art.cellPixels;
const TURNS = { right: 0, left: 0, up: -Math.PI / 2, down: Math.PI / 2 };

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

/**
 * Returns a picture, which may have yet to load. A kind that has none gets its family's "other".
 * @param {string} file
 */
export function picture(file) {
  let image = pictures.get(file);
  if (!image) {
    image = new Image();
    image.src = `art/${encodeURIComponent(art.files.includes(file) ? file : file.replace(/-.*/s, "-other.png"))}`;
    image.onerror = retry.bind(null, image);
    pictures.set(file, image);
  }
  return image;
}

/** @param {HTMLImageElement} image */
function retry(image) {
  setTimeout(() => image.setAttribute("src", image.src), RETRY_MILLIS);
}

/** @param {HTMLImageElement} image */
export const isLoaded = (image) => image.complete && image.naturalWidth > 0;

/**
 * Draws a sprite with a pen whose unit is a cell.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} name
 * @param {{x: number, y: number}} at
 * @param {{time?: number, direction?: Direction, length?: number, turn?: number, squash?: number}} [pose]
 *     `length` is the cells that a line or a flame reaches
 */
export function drawSprite(pen, name, at, { time = 0, direction = "right", length = 0, turn = 0, squash = 1 } = {}) {
  const sheet = picture(`${name}.png`);
  if (!isLoaded(sheet)) {
    return;
  }
  const hasRows = sheet.height > SIDE;
  // The frames are no loop, so they run to and fro.
  const last = art.frames - 1;
  const frame = Math.abs((Math.floor(time * art.framesASecond) % (2 * last)) - last);
  const frameWidth = sheet.width / art.frames;
  const behind = length > 0 ? 0 : art.reach;
  const cells = behind + length + art.reach;
  const width = Math.min(cells * art.cellPixels, frameWidth);
  pen.save();
  pen.translate(at.x, at.y + (1 - squash) * 0.4);
  pen.scale(direction === "left" && !hasRows ? -1 : 1, squash);
  pen.rotate(turn + (hasRows ? 0 : TURNS[direction]));
  const top = hasRows ? art.directions.indexOf(direction) * SIDE : 0;
  pen.drawImage(sheet, (frame + 1) * frameWidth - width, top, width, SIDE, -behind, -art.reach, cells, 2 * art.reach);
  pen.restore();
}

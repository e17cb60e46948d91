// The earth and its tunnels. They change little, so they are kept on a canvas of their own.
import { art, isLoaded, picture } from "./art.js";
import { penOf } from "./page.js";

/** @import { Cell, Excavation } from "subsoil" */

const MOST_PIXELS = 4096;

export class Ground {
  canvas = document.createElement("canvas");
  /** @type {Excavation | null} */
  #field = null;
  /** @type {Excavation["revision"]} */
  #revision = 0;
  /** @type {string[]} What each cell was painted from. A match's rollback reports cells that come out the same. */
  #painted = [];
  #usualDigFactor = 1;

  /** @param {number} cols @param {number} rows @param {number} palette */
  constructor(cols, rows, palette) {
    this.key = `${cols} ${rows} ${palette}`;
    this.cells = Array.from({ length: cols * rows }, (_, i) => ({ x: i % cols, y: Math.floor(i / cols) }));
    this.scale = Math.min(art.cellPixels, Math.floor(MOST_PIXELS / Math.max(cols, rows)));
    Object.assign(this.canvas, { width: cols * this.scale, height: rows * this.scale });
    const number = ((palette % art.palettes.length) + art.palettes.length) % art.palettes.length;
    this.colours = /** @type {(typeof art.palettes)[0]} */ (art.palettes[number]);
    this.horizon = picture(`horizon-${number}.jpg`);
    this.bedrock = picture(`bedrock-${number}.jpg`);
    this.strata = Array.from({ length: this.colours.strata }, (_, stratum) =>
      picture(`earth-${number}-${stratum}.jpg`),
    );
  }

  /** @param {Excavation} field @param {number} usualDigFactor harder earth is darker, and softer earth lighter */
  update(field, usualDigFactor) {
    this.#usualDigFactor = usualDigFactor;
    if (![this.horizon, this.bedrock, ...this.strata].every(isLoaded)) {
      return;
    }
    const touched = field === this.#field ? field.changedSince(this.#revision) : this.cells;
    this.#field = field;
    this.#revision = field.revision;
    const changed = touched.filter((cell) => {
      const index = cell.y * field.cols + cell.x;
      const before = this.#painted[index];
      this.#painted[index] =
        `${field.terrain(cell)} ${field.stratum(cell)} ${field.earthKind(cell)} ${dugIn(field, cell).join()}`;
      return this.#painted[index] !== before;
    });
    if (changed.length > 8) {
      this.#paint(field, this.cells);
    } else {
      changed.forEach(({ x, y }) =>
        this.#paint(
          field,
          this.cells.filter((near) => Math.max(Math.abs(near.x - x), Math.abs(near.y - y)) <= 1),
          { x, y },
        ),
      );
    }
  }

  /**
   * Paints some cells in layers. With a centre, it paints only as far as the edges of that cell's tunnels can reach.
   * @param {Excavation} field @param {Cell[]} cells @param {Cell} [centre]
   */
  #paint(field, cells, centre) {
    const pen = penOf(this.canvas);
    const { scale } = this;
    pen.save();
    if (centre) {
      const reach = Math.floor(scale / 2);
      pen.beginPath();
      pen.rect(centre.x * scale - reach, centre.y * scale - reach, scale + 2 * reach, scale + 2 * reach);
      pen.clip();
    }
    pen.scale(scale, scale);
    /** @param {string | HTMLImageElement} paint @param {() => void} trace */
    const fill = (paint, trace) => {
      const pattern = typeof paint === "string" ? null : pen.createPattern(paint, "repeat");
      pattern?.setTransform(new DOMMatrix().scale(1 / art.cellPixels));
      pen.fillStyle = pattern ?? String(paint);
      pen.beginPath();
      trace();
      pen.fill();
    };
    /** @param {Cell[]} some @param {number} margin */
    const squares = (some, margin) => () =>
      some.forEach(({ x, y }) => pen.roundRect(x - margin, y - margin, 1 + 2 * margin, 1 + 2 * margin, margin * 2));
    const grain = 1 / field.subdivisions;
    const dug = cells.flatMap((cell) => dugIn(field, cell));
    /** @param {number} radius in sub-cells @param {number} drop */
    const holes = (radius, drop) => () => {
      for (const [x, y] of dug) {
        const rough = radius + 0.14 * Math.sin(x * 0.9 + y * 0.5) * Math.sin(y * 0.7 - x * 0.35);
        pen.moveTo((x + 0.5 + rough) * grain, (y + 0.5 + drop) * grain);
        pen.arc((x + 0.5) * grain, (y + 0.5 + drop) * grain, rough * grain, 0, 2 * Math.PI);
      }
    };

    for (let row = 0, above = -1; row < field.rows; row++) {
      const stratum = field.stratum({ x: 0, y: row });
      if (stratum !== above) {
        fill(this.strata[Math.max(0, stratum) % this.strata.length] ?? "", () => traceStratum(pen, field, row));
      }
      above = stratum;
    }
    const special = cells.filter((cell) => field.earthKind(cell) !== null);
    fill(
      "#0005",
      squares(
        special.filter((cell) => field.digFactor(cell) < this.#usualDigFactor),
        0,
      ),
    );
    fill(
      "#fff2",
      squares(
        special.filter((cell) => field.digFactor(cell) > this.#usualDigFactor),
        0,
      ),
    );
    fill(`${this.colours.accent}30`, holes(1.15, 0.25));
    fill(`${this.colours.hollow}f0`, holes(0.86, 0));
    const bedrock = cells.filter((cell) => field.terrain(cell) === "bedrock");
    fill("#0007", squares(bedrock, 0.12));
    fill(this.bedrock, squares(bedrock, 0.06));
    const sky = this.cells.filter((cell) => field.terrain(cell) === "sky");
    pen.beginPath();
    squares(sky, 0)();
    pen.clip();
    // The moon stands above the field already, so the sky's cells get only the hills.
    const { width, height } = this.horizon;
    pen.drawImage(this.horizon, 0, height * 0.6, width, height * 0.4, 0, 0, field.cols, (sky.at(-1)?.y ?? 0) + 1);
    pen.restore();
  }
}

/**
 * Returns the sub-cells of a cell that are dug.
 * @param {Excavation} field @param {Cell} cell
 */
function dugIn(field, cell) {
  const side = field.subdivisions;
  /** @type {[number, number][]} */
  const dug = [];
  for (let y = cell.y * side; y < (cell.y + 1) * side; y++) {
    for (let x = cell.x * side; x < (cell.x + 1) * side; x++) {
      if (field.isDug(x, y)) {
        dug.push([x, y]);
      }
    }
  }
  return dug;
}

/**
 * Traces the ground from a wavy line at the top of a row to the bottom of the field.
 * @param {CanvasRenderingContext2D} pen @param {Excavation} field @param {number} row
 */
function traceStratum(pen, field, row) {
  pen.moveTo(0, field.rows);
  for (let x = 0; x <= field.cols; x += 0.25) {
    pen.lineTo(x, row === 0 ? 0 : row + 0.12 * Math.sin(x * 0.9 + row) + 0.05 * Math.sin(x * 2.3));
  }
  pen.lineTo(field.cols, field.rows);
}

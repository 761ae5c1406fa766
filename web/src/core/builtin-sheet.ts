// The sheet of built-in sprites, which all worlds share. A frame is painted when an effect first uses it.
import * as calls from "./calls.gen.ts";
import type { Pixels, Sheet } from "./drawing.ts";
import type { Link } from "./link.ts";

/** A frame with its margin, at each level. x and y are its place at level 0. */
interface Cell {
  sheetWidth: number;
  sheetHeight: number;
  x: number;
  y: number;
  levels: Pixels[];
}

/** @internal */
export type OwnSheet = Omit<Sheet, "disposed"> & { disposed: boolean };

const painted = new Set<number>();
const levels: Pixels[] = [];
let sheet: OwnSheet | undefined;

/** @internal */
export function newSheet(facts: Omit<Sheet, "disposed" | "image">, pixels: readonly Pixels[]): OwnSheet {
  const image = (level: number = 0) => pixels[Math.max(0, Math.min(level | 0, pixels.length - 1))] ?? null;
  return { name: facts.name, inPixels: facts.inPixels, frames: facts.frames, disposed: false, image };
}

/** @internal */
export function builtinSheet(link: Link): Sheet {
  sheet ??= newSheet(
    calls.sheet(link, 0) as Sheet,
    levels.map((level) => ({ ...level })),
  );
  return sheet;
}

/**
 * Paints the frames that a world's effects have added. Renderers keep what they made from a sheet, so a new object
 * then takes the place of the old one.
 * @internal
 */
export function paintUsedFrames(link: Link): void {
  for (const frame of calls.usedFrames(link)) {
    if (painted.has(frame)) continue;
    copyCell(calls.builtinFrame(link, frame) as Cell);
    painted.add(frame);
    if (sheet) sheet.disposed = true;
    sheet = undefined;
  }
}

function copyCell(cell: Cell): void {
  cell.levels.forEach((from, level) => {
    const [width, height] = [cell.sheetWidth >> level, cell.sheetHeight >> level];
    levels[level] ??= { width, height, data: new Uint8Array(4 * width * height) };
    const corner = (cell.y >> level) * width + (cell.x >> level);
    for (let row = 0; row < from.height; row++) {
      const pixels = from.data.subarray(4 * row * from.width, 4 * (row + 1) * from.width);
      levels[level].data.set(pixels, 4 * (corner + row * width));
    }
  });
}

import type { Material, Sheet } from "../index.ts";
import type { Picture } from "./picture.ts";

/** The smallest level of a sheet that is ever sampled. */
export const maxLevel = 4;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture's own size, which is 0 while it loads. */
export function sizeOf(picture: Picture): Size {
  return "naturalWidth" in picture ? { width: picture.naturalWidth, height: picture.naturalHeight } : picture;
}

/** Looks up a sprite, ignoring inherited properties such as "constructor". */
export function named<T>(sprites: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(sprites, name) ? sprites[name] : undefined;
}

export function missingSprite(name: string): Error {
  return new Error(`mote: an effect uses the sprite ${JSON.stringify(name)}, which is not in the renderer's sprites`);
}

/** A frame's own width in pixels. picture is the size of the host's, if the sheet names one. */
export function frameWidth(sheet: Sheet, index: number, picture: Size): number {
  const frame = sheet.frames[index];
  return frame.width || (frame.u1 - frame.u0) * (sheet.inPixels ? 1 : picture.width);
}

export function frameHeight(sheet: Sheet, index: number, picture: Size): number {
  const frame = sheet.frames[index];
  return frame.height || (frame.v1 - frame.v0) * (sheet.inPixels ? 1 : picture.height);
}

export function coarsestLevel(material: Material): number {
  return material.sheet?.name || material.filter === "nearest" ? 0 : maxLevel;
}

/** The level whose texels are nearest in size to a pixel that spans this many texels of level 0. */
export function pickLevel(texels: number, detail: number, coarsest: number): number {
  return Math.min(Math.max(31 - Math.clz32(Math.min(texels, 64) * Math.SQRT2), detail), coarsest);
}

/** Whether a material only adds light. Brightness may then take a colour past its alpha. */
export function isAdditive(material: Material): boolean {
  return !material.factors && (material.blend === "add" || material.blend === "screen");
}

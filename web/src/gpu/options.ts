import type { Variation } from "../page/variation.ts";

export interface Point {
  x?: number;
  y?: number;
  z?: number;
}

/** Places and varies one instance. */
export interface PlayOptions extends Point, Variation {
  /** Turns it clockwise, in degrees. */
  rotation?: number;
  /** Multiplies its sizes, distances, speeds and accelerations. Here 0 means 1. */
  scale?: number;
  /** Flips it left to right. */
  mirror?: boolean;
  /** Multiplies its colours. It is a CSS colour. */
  tint?: string;
  /** Fixes its pattern, which is then the same as the core's. */
  seed?: number | bigint;
  /** Its first parameters, which its prewarm and first burst see. */
  parameters?: Readonly<Record<string, number>>;
}

/** @internal */
export const playKeys = "x y z rotation scale mirror tint seed parameters colors count direction spread speed";

/**
 * Checks that an object has none but some keys, which spaces divide.
 * @internal
 */
export function checkKeys(options: object, keys: string): void {
  for (const key in options) {
    if (!keys.split(" ").includes(key)) throw new TypeError(`mote: no option "${key}" among: ${keys}`);
  }
}

/**
 * Returns a value as a number, or throws if it is not a finite one.
 * @internal
 */
export function finite(value: number, name: string): number {
  if (!Number.isFinite(+value)) throw new TypeError(`mote: ${name} must be a finite number, got ${value}`);
  return +value;
}

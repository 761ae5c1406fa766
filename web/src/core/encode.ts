// Turns the values that take more than a check into numbers for the core.
import { checkPoint, number, refuse } from "./check.ts";
import type { Point, Quat } from "./drawing.ts";

/** Stands for an optional colour that was left out. */
export const noColor: unique symbol = Symbol();

const axes = ["x", "y", "z"];

export function writePoint(a: Float64Array, at: number, p: Point, name: string): void {
  checkPoint(p, axes, name);
  a[at] = number(p.x ?? 0, "x");
  a[at + 1] = number(p.y ?? 0, "y");
  a[at + 2] = number(p.z ?? 0, "z");
}

export function writeQuat(a: Float64Array, at: number, q: Readonly<Quat>, name: string): void {
  if (q?.w === undefined) refuse(name, "a quaternion, with x, y, z and w", q);
  a[at] = number(q.x, "x");
  a[at + 1] = number(q.y, "y");
  a[at + 2] = number(q.z, "z");
  a[at + 3] = number(q.w, "w");
}

/** Writes the high and the low half of a seed. A fraction, such as Math.random gives, stands for its bits. */
export function writeSeed(a: Float64Array, at: number, seed: number | bigint, name: string): void {
  if (typeof seed === "number" && Number.isSafeInteger(seed)) {
    a[at] = Math.floor(seed / 2 ** 32) >>> 0;
    a[at + 1] = seed >>> 0;
    return;
  }
  if (typeof seed !== "bigint" && typeof seed !== "number") refuse(name, "a number or a bigint", seed);
  const whole = typeof seed === "bigint" || Number.isInteger(seed);
  const bits = whole ? BigInt.asUintN(64, BigInt(seed)) : new BigUint64Array(Float64Array.of(seed).buffer)[0];
  a[at] = Number(bits >> 32n);
  a[at + 1] = Number(bits & 0xffffffffn);
}

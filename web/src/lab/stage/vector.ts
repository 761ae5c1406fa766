import { asList, asNumber, type Json } from "../model/json.ts";

export type Vec = [number, number, number];

export const origin: Vec = [0, 0, 0];
export const vectorOf = (value: Json | undefined): Vec => [0, 1, 2].map((axis) => asNumber(asList(value)[axis])) as Vec;

export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const sub = (a: Vec, b: Vec): Vec => add(a, scale(b, -1));
export const scale = (a: Vec, by: number): Vec => [a[0] * by, a[1] * by, a[2] * by];
export const mix = (a: Vec, b: Vec, share: number): Vec => add(a, scale(sub(b, a), share));
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec): number => Math.hypot(...a);
export const unit = (a: Vec): Vec => scale(a, 1 / (length(a) || 1));
export const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const point = ([x, y, z]: Vec): { x: number; y: number; z: number } => ({ x, y, z });

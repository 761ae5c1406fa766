import type { Batch, Camera, Line, Quat } from "./core/drawing.ts";

export type * from "./core/drawing.ts";

export interface Config {
  capacity?: number;
  seed?: number | bigint;
  dimensions?: 2 | 3;
  maxInstances?: number;
  stepRate?: number;
  policy?: "drop" | "replace" | "grow";
  maxCapacity?: number;
  reducedMotion?: boolean;
  wasm?: string | URL;
  baseUrl?: string | URL;
  signal?: AbortSignal;
}
export interface PlayOptions {
  x?: number;
  y?: number;
  z?: number;
  rotation?: number;
  orientation?: Quat;
  scale?: number;
  tint?: string;
  seed?: number | bigint;
  layer?: string;
  sortKey?: number;
  apart?: boolean;
}
export interface Selection {
  layer?: string;
  instance?: Instance;
}
export interface Effect {
  readonly name: string;
  readonly dimensions: 2 | 3;
  /** Seconds, or Infinity. */
  readonly duration: number;
  readonly warmup: number;
}
export interface Instance {
  moveTo(to: { x?: number; y?: number; z?: number }): void;
  teleport(to: { x?: number; y?: number; z?: number }): void;
  stop(): void;
  kill(): void;
  alive(): boolean;
}
export interface World {
  readonly dimensions: 2 | 3;
  readonly disposed: boolean;
  load(source: object | string | URL, options?: { name?: string; baseUrl?: string | URL }): Promise<Effect>;
  unload(effect: Effect): void;
  reload(old: Effect, next: Effect): void;
  play(effect: Effect, options?: PlayOptions): Instance;
  update(seconds: number): void;
  setView(camera: Camera): void;
  batches(camera?: Camera): readonly Batch[];
  select(camera: Camera, selection: Selection): readonly Batch[];
  debugLines(): Line[];
  stats(): { active: number; instances: number; emitted: number };
  hash(): string;
  dispose(): void;
}
export declare function createWorld(config?: Config): Promise<World>;
export declare function presetNames(): Promise<string[]>;
export declare function presetSource(name: string): Promise<string | undefined>;

// The way into cmd/mote-wasm. Numbers cross in an array of its memory, in the order that each export reads them.
import { type Assets, assetImports } from "./assets.ts";
import type { Camera, Point, Quat, Vec3 } from "./drawing.ts";
import { type Exports, Program } from "./program.ts";

const argCount = 32;
const maxNames = 4096;

export class Link {
  /** What the core's requests for pixels are answered from. */
  private assets: Assets | undefined;
  private readonly names = new Map<string, number>();
  private view = new Float64Array(0);
  private argsAt = 0;
  program!: Program;

  static async start(url: URL): Promise<Link> {
    const link = new Link();
    link.program = await Program.start(url, (program) => assetImports(program, () => link.assets));
    link.argsAt = link.go.argsAt();
    return link;
  }

  get go(): Exports {
    return this.program.go;
  }

  /** The numbers for the next call, and from the last. Any call, and name, may replace the array. */
  get args(): Float64Array {
    if (this.program.ended) this.view = new Float64Array(argCount);
    else if (this.view.length === 0) this.view = new Float64Array(this.program.buffer, this.argsAt, argCount);
    return this.view;
  }

  /** Calls a function with numbers, for what does not run in every frame. */
  send(name: string, ...numbers: (number | boolean)[]): number {
    this.args.set(numbers as number[]);
    return this.go[name]();
  }

  /** Is send for a function that can fail. */
  attempt(name: string, ...numbers: number[]): void {
    this.args.set(numbers);
    if (!this.program.ended) this.program.call(name);
  }

  /** Returns the list that a function replies with. */
  list<T>(name: string): T[] {
    return this.program.ended ? [] : this.program.call<{ list: T[] }>(name).list;
  }

  withAssets<T>(assets: Assets, call: () => T): T {
    this.assets = assets;
    try {
      return call();
    } finally {
      this.assets = undefined;
    }
  }

  /** Returns the number by which the core knows a string, until the next trimNames. */
  name(text: string | undefined): number {
    if (!text) return 0;
    let id = this.names.get(text);
    if (id === undefined) {
      id = this.names.size + 1;
      this.program.supply([String(text)]);
      this.go.addName();
      this.names.set(text, id);
    }
    return id;
  }

  tags(tags: readonly string[]): number {
    return this.name(tags.join("\0"));
  }

  /** Keeps a game that makes up names as it goes from filling the memory. */
  trimNames(): void {
    if (this.names.size < maxNames) return;
    this.names.clear();
    this.go.forgetNames();
  }

  vec(at: number = 0): Vec3 {
    const a = this.args;
    return { x: a[at], y: a[at + 1], z: a[at + 2] };
  }

  quat(): Quat {
    return { ...this.vec(), w: this.args[3] };
  }

  /** Reads 64 bits from their halves. */
  wide(): bigint {
    const [high, low] = this.args;
    return (BigInt(high) << 32n) | BigInt(low);
  }
}

/** A number, or a list as in an effect file, would otherwise be read as the origin. */
function checkPoint(p: Point): void {
  if (typeof p !== "object" || p === null || Array.isArray(p)) {
    throw new Error(`mote: a point must be an object such as { x: 10, y: 20 }, got ${JSON.stringify(p)}`);
  }
}

export function numbersOf(p: Point = {}): [number, number, number] {
  checkPoint(p);
  return [p.x ?? 0, p.y ?? 0, p.z ?? 0];
}

export function putPoint(a: Float64Array, at: number, p: Point): void {
  checkPoint(p);
  a[at] = p.x ?? 0;
  a[at + 1] = p.y ?? 0;
  a[at + 2] = p.z ?? 0;
}

const noTurn: Quat = { x: 0, y: 0, z: 0, w: 0 };

export function putQuat(a: Float64Array, at: number, q: Readonly<Quat> = noTurn): void {
  a[at] = q.x;
  a[at + 1] = q.y;
  a[at + 2] = q.z;
  a[at + 3] = q.w;
}

/** Fills the first 14 numbers. */
export function putCamera(a: Float64Array, c: Camera): void {
  a[0] = c.x ?? 0;
  a[1] = c.y ?? 0;
  a[2] = c.z ?? 0;
  a[3] = c.width ?? 0;
  a[4] = c.height ?? 0;
  a[5] = c.zoom ?? 0;
  a[6] = c.rotation ?? 0;
  putQuat(a, 7, c.orientation);
  a[11] = c.fov ?? 0;
  a[12] = c.near ?? 0;
  a[13] = c.far ?? 0;
}

/** Returns the halves of a seed. A fraction, such as Math.random gives, stands for its bits. */
export function halves(seed: number | bigint): [high: number, low: number] {
  if (typeof seed !== "bigint" && typeof seed !== "number") {
    throw new Error(`mote: a seed must be a number or a bigint, got ${JSON.stringify(seed)}`);
  }
  const whole = typeof seed === "bigint" || Number.isInteger(seed);
  const bits = whole ? BigInt.asUintN(64, BigInt(seed)) : new BigUint64Array(Float64Array.of(seed).buffer)[0];
  return [Number(bits >> 32n), Number(bits & 0xffffffffn)];
}

/** Returns a colour as 0xrrggbbaa. */
export function packColor(color: string): number {
  if (!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(color)) {
    throw new Error(`mote: a tint must be #rgb, #rrggbb or #rrggbbaa, got ${JSON.stringify(color)}`);
  }
  const digits = color.length === 4 ? color.slice(1).replace(/./g, "$&$&") : color.slice(1);
  return Number.parseInt(digits.padEnd(8, "f"), 16);
}

/** Returns the index of a word among the choices. */
export function choose(what: string, choices: readonly string[], word: string = choices[0]): number {
  const index = choices.indexOf(word);
  if (index < 0) throw new Error(`mote: ${what} must be one of ${choices.join(", ")}, got ${JSON.stringify(word)}`);
  return index;
}

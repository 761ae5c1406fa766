// The connection to one running core, which the callers in calls.gen.ts go through.
import { type Assets, assetImports } from "./assets.ts";
import { argCount } from "./calls.gen.ts";
import { array, number, object, refuse, text } from "./check.ts";
import type { Quat, Vec3 } from "./drawing.ts";
import { noColor } from "./encode.ts";
import type { Instance } from "./instance.ts";
import { type Exports, Program } from "./program.ts";

const maxNames = 4096;
const maxParameters = 8;

type Writer<T> = (link: Link, a: Float64Array, at: number, value: T, name: string) => void;

export class Link {
  /** What the core's requests for pixels are answered from. */
  private assets: Assets | undefined;
  /** The strings that cross as numbers, from 1. The core asks for each when it first meets its number. */
  private readonly names: string[] = [];
  private readonly nameIds = new Map<string, number>();
  private view = new Float64Array(0);
  private argsAt = 0;
  private listed: Float64Array | undefined;
  program!: Program;

  static async start(module: WebAssembly.Module): Promise<Link> {
    const link = new Link();
    link.program = await Program.start(module, (program) => ({
      ...assetImports(program, () => link.assets),
      name: (index: number) => program.pushFront(link.names[index]),
    }));
    if (!link.go.collectGarbage) {
      throw new Error("mote: the file given as mote.wasm is not this version's: copy it from motefx/web/dist again");
    }
    link.argsAt = link.go.argsAt();
    return link;
  }

  get go(): Exports {
    return this.program.go;
  }

  /** The numbers for the next call, and from the last. Any call may replace the array. They are 0 once the core has ended. */
  get args(): Float64Array {
    if (this.program.ended) return new Float64Array(argCount);
    if (this.view.length === 0) this.view = new Float64Array(this.program.buffer, this.argsAt, argCount);
    return this.view;
  }

  /** Is args, with an instance of this world as the first two. */
  argsFor(instance: { id: number; token: number }): Float64Array {
    const a = this.args;
    a[0] = instance.id;
    a[1] = instance.token;
    return a;
  }

  /** Ends the core, and lets go of its memory. */
  end(why: string): void {
    this.program.end(why);
    this.view = new Float64Array(0);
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
  name(value: string, name: string): number {
    if (value === "") return 0;
    let id = this.nameIds.get(value);
    if (id === undefined) {
      id = this.names.push(text(value, name));
      this.nameIds.set(value, id);
    }
    return id;
  }

  /** Is name for tags, which may be given one by one or in lists. */
  tags(tags: readonly (string | readonly string[])[], name: string): number {
    if (tags.length === 0) return 0;
    if (tags.length === 1 && typeof tags[0] === "string") return this.name(tags[0], name);
    return this.name(
      tags
        .flat()
        .map((tag) => text(tag, name))
        .join("\0"),
      name,
    );
  }

  /** Keeps a game that makes up names as it goes from filling the memory. */
  trimNames(): void {
    if (this.names.length < maxNames) return;
    this.names.length = 0;
    this.nameIds.clear();
    this.go.forgetNames();
  }

  /** Writes -1 for no instance, and for one of another world the id of one that never started. */
  writeInstance(a: Float64Array, at: number, instance: Instance | undefined, name: string): void {
    if (instance !== undefined && !instance?.link) refuse(name, "an instance that play gave", instance);
    a[at] = instance === undefined ? -1 : instance.link === this ? instance.id : 0;
    a[at + 1] = instance?.token ?? 0;
  }

  /** Writes names and values in turn, and then an empty name if there is room. */
  writeParameters(
    a: Float64Array,
    at: number,
    parameters: Readonly<Record<string, number>> | undefined,
    name: string,
  ): void {
    const end = at + 2 * maxParameters;
    let next = at;
    if (parameters !== undefined) {
      object(parameters, name);
      for (const key in parameters) {
        if (parameters[key] === undefined) continue;
        if (next === end || key === "") refuse(name, `an object with at most ${maxParameters} names`, parameters);
        a[next++] = this.name(key, name);
        a[next++] = number(parameters[key], key);
      }
    }
    if (next < end) a[next] = 0;
  }

  /** Has the core read a CSS colour, and writes it as 0xrrggbbaa. No colour is 0. */
  writeColor(at: number, color: string | typeof noColor, name: string): void {
    let packed = 0;
    if (color !== noColor && !this.program.ended) {
      this.program.pushFront(text(color, name));
      packed = this.go.parseColor();
      if (packed < 0) refuse(name, "a CSS colour (#rrggbb, a name, rgb() or hsl())", color);
      // Transparent black would be taken for no colour, so it goes as transparent white.
      packed ||= 0xffffff00;
    }
    this.args[at] = packed;
  }

  /** Returns 0xrrggbb or a CSS colour as 0xrrggbbaa, for an item of a list in a call on an instance. */
  pointColor(color: number | string, name: string): number {
    if (typeof color === "number" && (color & 0xffffff) === color) return color * 256 + 255;
    this.writeColor(2, color as string, name);
    return this.args[2];
  }

  /** Queues a list of records, each of size numbers. A list as long as the last takes no new memory. */
  pushList<T>(list: readonly T[], size: number, write: Writer<T>, name: string): void {
    array(list, name);
    if (this.listed?.length !== list.length * size) this.listed = new Float64Array(list.length * size);
    const numbers = this.listed;
    const item = `${name}: an item`;
    for (let i = 0; i < list.length; i++) write(this, numbers, i * size, list[i], item);
    this.program.push(numbers);
  }

  /** Returns one number of the last call's result. */
  result(at: number): number {
    return this.args[at];
  }

  /** Returns the first number of the last call's result, or throws its error. */
  resultOrError(): number {
    this.program.throwIfFailed();
    return this.result(0);
  }

  vec(at: number): Vec3 {
    const a = this.args;
    return { x: a[at], y: a[at + 1], z: a[at + 2] };
  }

  quat(): Quat {
    return { ...this.vec(0), w: this.args[3] };
  }

  /** Reads 64 bits from their high and low halves. */
  uint64(): bigint {
    return (BigInt(this.result(0)) << 32n) | BigInt(this.result(1));
  }
}

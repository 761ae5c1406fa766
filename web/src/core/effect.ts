import { type Assets, readAssets } from "./assets.ts";
import * as calls from "./calls.gen.ts";
import type { Vec3 } from "./drawing.ts";
import { bytesOf, forCore, readBytes, resolve } from "./files.ts";
import type { Link } from "./link.ts";
import type { Config, PointSource } from "./options.gen.ts";
import type { LoadOptions } from "./options.ts";
import { presetNames, presetSource } from "./presets.ts";

/** A checked definition with its images. It never changes, and any world can play it. */
export interface Effect {
  readonly name: string;
  readonly dimensions: 2 | 3;
  /** The longest that an instance lasts, in seconds, or Infinity if it lasts until it is stopped. */
  readonly duration: number;
  /** How long a continuous effect plays before it looks steady. */
  readonly warmup: number;
  /** Returns a copy of what it was made from. */
  definition(): object;
}

interface Source {
  file: string;
  data: string | Uint8Array;
  assets: Assets;
}

const sources = new WeakMap<Effect, Source>();

const textOf = (data: string | Uint8Array) =>
  typeof data === "string" ? data.replace(/^\ufeff/, "") : new TextDecoder().decode(data);

/** What load gives once its world has been disposed of. */
const nothing: Effect = { name: "", dimensions: 2, duration: 0, warmup: 0, definition: () => ({}) };

/**
 * The effects that one world has compiled, each under a number.
 * @internal
 */
export class Library {
  /** The versions of a reloaded effect share a record. */
  private readonly records = new WeakMap<Effect, { id: number }>();
  private readonly compiled = new Map<number, Effect>();
  private lastId = 0;

  constructor(
    private readonly link: Link,
    private readonly config: Config,
    private readonly signal: AbortSignal,
  ) {}

  async load(source: object | string | URL, options: LoadOptions): Promise<Effect> {
    try {
      const { file, data, folder } = await this.read(source, options.name);
      calls.check(this.link, file, data);
      const assets = await this.assets(textOf(data), options.baseUrl ? resolve(options.baseUrl) : folder);
      const [id, facts] = this.compile({ file, data, assets });
      const effect = Object.freeze({ ...facts, definition: () => JSON.parse(textOf(data)) });
      sources.set(effect, { file, data, assets });
      this.remember(effect, id);
      this.preload(effect);
      return effect;
    } catch (error) {
      if (this.signal.aborted) return nothing;
      throw error;
    }
  }

  async points(source: PointSource): Promise<Vec3[]> {
    const assets = await this.assets(JSON.stringify(source), resolve(this.config.baseUrl ?? ""));
    if (this.signal.aborted) return [];
    return this.link.withAssets(assets, () => calls.points(this.link, source));
  }

  effect(id: number): Effect | null {
    return this.compiled.get(id) ?? null;
  }

  /** Returns an effect's number, or 0 if it is not compiled here. */
  find(effect: Effect): number {
    const record = this.records.get(effect);
    return record && this.compiled.has(record.id) ? record.id : 0;
  }

  /** Returns an effect's number, and compiles it if it came from another world or has been unloaded. */
  need(effect: Effect): number {
    const found = this.find(effect);
    if (found || this.signal.aborted || effect === nothing) return found;
    const source = sources.get(effect);
    if (!source) throw new Error("mote: the effect must be one that load gave; is an await missing?");
    return this.remember(effect, this.compile(source)[0]);
  }

  preload(effect: Effect): void {
    const id = this.need(effect);
    try {
      if (id && !this.signal.aborted) calls.preload(this.link, id);
    } catch (error) {
      this.unload(effect);
      throw error;
    }
  }

  unload(effect: Effect): void {
    const id = this.find(effect);
    calls.unload(this.link, id);
    this.compiled.delete(id);
  }

  reload(old: Effect, updated: Effect): void {
    const [from, to] = [this.need(old), this.need(updated)];
    if (from === to || this.signal.aborted) return;
    calls.reload(this.link, from, to);
    this.compiled.delete(from);
    this.records.set(updated, Object.assign(this.records.get(old) ?? {}, { id: to }));
  }

  private remember(effect: Effect, id: number): number {
    this.records.set(effect, { id });
    this.compiled.set(id, effect);
    return id;
  }

  private compile({ file, data, assets }: Source): [id: number, facts: Omit<Effect, "definition">] {
    const id = ++this.lastId;
    return [id, this.link.withAssets(assets, () => calls.compile(this.link, id, file, data))];
  }

  private assets(json: string, base: URL): Promise<Assets> {
    const exact = this.config.exactAssets || !globalThis.OffscreenCanvas;
    const tools = exact ? resolve(this.config.toolsWasm ?? new URL("./tools.wasm", import.meta.url)) : undefined;
    return readAssets(json, { base, tools, signal: this.signal });
  }

  private async read(source: object | string | URL, name?: string): Promise<Omit<Source, "assets"> & { folder: URL }> {
    const folder = resolve(this.config.baseUrl ?? "");
    if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) {
      return { file: name ?? "effect", data: forCore(bytesOf(source).slice()), folder };
    }
    if (typeof source !== "string" && !(source instanceof URL)) {
      return { file: name ?? "effect", data: JSON.stringify(source) ?? "", folder };
    }
    const text = String(source);
    if (/^\s*([{[]|$)/.test(text) || text.includes("\n")) return { file: name ?? "effect", data: text, folder };
    if (/^[\w-]+$/.test(text)) {
      const data = await presetSource(text);
      if (data === undefined) {
        throw new Error(`mote: there is no preset named "${text}"; there are ${(await presetNames()).join(", ")}`);
      }
      return { file: name ?? text, data, folder };
    }
    const url = resolve(source, folder);
    const inline = url.protocol === "data:" || url.protocol === "blob:";
    const file = name ?? (inline ? "effect" : text);
    return { file, data: forCore(await readBytes(url, file, this.signal)), folder: inline ? folder : url };
  }
}

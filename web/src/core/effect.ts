import { type Assets, readAssets } from "./assets.ts";
import * as calls from "./calls.gen.ts";
import { checkKeys, checkOptions, refuse, suggest, text, url } from "./check.ts";
import type { EffectDefinition } from "./definition.gen.ts";
import type { Vec3 } from "./drawing.ts";
import { bytesOf, forCore, readBytes, resolve } from "./files.ts";
import type { Link } from "./link.ts";
import { toolsFile } from "./module.ts";
import { type Config, keysOfPointSource, type PointSource } from "./options.gen.ts";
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
  definition(): EffectDefinition;
}

/** @internal */
export type Facts = Omit<Effect, "definition">;

/**
 * All that a world needs to compile an effect.
 * @internal
 */
export interface Source {
  file: string;
  data: string | Uint8Array;
  /** The definition as a text that does not depend on spacing or on the order of fields. */
  content: string;
  assets: Assets;
  /** What its images and fonts are relative to. */
  folder: URL;
}

type Read = Pick<Source, "file" | "data" | "folder">;

const sources = new WeakMap<Effect, Source>();

/** @internal */
export const textOf = (data: string | Uint8Array): string =>
  typeof data === "string" ? data.replace(/^\ufeff/, "") : new TextDecoder().decode(data);

function edited(data: string | Uint8Array, edit: (definition: object) => void): string {
  const definition = JSON.parse(textOf(data));
  edit(definition);
  return JSON.stringify(definition);
}

function sortFields(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * What load gives once its world has been disposed of.
 * @internal
 */
export const emptyEffect: Effect = {
  name: "",
  dimensions: 2,
  duration: 0,
  warmup: 0,
  definition: () => ({ version: 1, emitters: [] }),
};

/** @internal */
export function newEffect(source: Source, facts: Facts): Effect {
  const effect = Object.freeze({ ...facts, definition: () => JSON.parse(textOf(source.data)) });
  sources.set(effect, source);
  return effect;
}

/** @internal */
export function sourceOf(effect: Effect): Source {
  return sources.get(effect) ?? refuse("the effect", "one that `await world.load(...)` gave", effect);
}

/**
 * Reads effects' files, and the images and fonts that they name.
 * @internal
 */
export class Loader {
  constructor(
    private readonly link: Link,
    private readonly config: Config,
    private readonly signal: AbortSignal,
  ) {}

  async load(source: object | string | URL, options: LoadOptions): Promise<Source> {
    checkOptions(options, { name: text, baseUrl: url }, "load: options", ["edit"]);
    const known = sources.get(source as Effect);
    if (known && !options.edit) return known;
    if (!["string", "object"].includes(typeof source) || source === null || source instanceof Promise) {
      refuse("load: source", "a preset's name, a URL, an object or JSON", source);
    }
    const read = known ?? (await this.read(source, options.name));
    const { file } = read;
    calls.check(this.link, file, read.data);
    const data = options.edit ? edited(read.data, options.edit) : read.data;
    if (this.link.program.ended) throw new Error(this.link.program.ended);
    const content = JSON.stringify(JSON.parse(textOf(data), sortFields));
    const folder = options.baseUrl ? resolve(options.baseUrl) : read.folder;
    return { file, data, content, folder, assets: await this.assets(content, folder) };
  }

  async points(source: PointSource): Promise<Vec3[]> {
    checkKeys(source, keysOfPointSource, "points: source");
    const assets = await this.assets(JSON.stringify(source), resolve(this.config.baseUrl ?? ""));
    return this.link.withAssets(assets, () => calls.points(this.link, source));
  }

  private assets(json: string, base: URL): Promise<Assets> {
    const { exactAssets = false, toolsWasm } = this.config;
    return readAssets(json, { base, exact: exactAssets, tools: toolsFile(toolsWasm), signal: this.signal });
  }

  private async read(source: object | string | URL, name?: string): Promise<Read> {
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
        const names = await presetNames();
        throw new Error(
          `mote: there is no preset named "${text}"${suggest(text, names) || `; there are ${names.join(", ")}`}`,
        );
      }
      return { file: name ?? text, data, folder };
    }
    const url = resolve(source, folder);
    const inline = url.protocol === "data:" || url.protocol === "blob:";
    const file = name ?? (inline ? "effect" : text);
    return { file, data: forCore(await readBytes(url, file, this.signal)), folder: inline ? folder : url };
  }
}

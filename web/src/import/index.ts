// Converts other tools' particle files, with the same Go code as `mote import`.
import { resolve } from "../core/files.ts";
import { type Item, Program } from "../core/program.ts";

/** A converted effect. */
export interface Imported {
  /** What World.load takes. */
  definition: object;
  /** The same, as an effect file. */
  text: string;
  /** Each thing that did not carry over exactly. */
  warnings: string[];
}

export interface ToolOptions {
  /** Where the WebAssembly is, if not beside this script: import.wasm for importPixi, and tools.wasm for the rest. */
  wasm?: string | URL;
}

export interface PixiOptions extends ToolOptions {
  /** Names the effect, and goes into errors. */
  name?: string;
  /** The textures or their names, for a configuration from before version 5, which has none. */
  textures?: readonly (string | { readonly isTexture: boolean; readonly label?: string })[];
}

export interface FileOptions extends ToolOptions {
  /** The bytes of the pictures that the file may name, and of TexturePacker's JSON files, by base name. */
  textures?: Readonly<Record<string, Uint8Array | ArrayBuffer>>;
}

const programs = new Map<string, Program>();

async function call(wasm: string | URL, name: string, items: Item[]): Promise<Imported> {
  const url = resolve(wasm);
  let program = programs.get(url.href);
  if (!program || program.ended) {
    program = await Program.start(url);
    programs.set(url.href, program);
  }
  const { text, warnings } = program.call<Imported>(name, items);
  return { definition: JSON.parse(text), text, warnings };
}

const tools = (options: ToolOptions) => options.wasm ?? new URL("./tools.wasm", import.meta.url);

/** A PixiJS Texture stands for its name. */
function nameOf(texture: string | { readonly label?: string }): string {
  if (typeof texture === "string") return texture;
  if (!texture?.label) throw new Error("mote: a Texture has no label: give its name in its place");
  return texture.label;
}

/** Returns an object's JSON, with names for its textures. Text stays as it is. */
function jsonOf(source: object | string): string {
  if (typeof source === "string") return source;
  return JSON.stringify(source, (_key, value) => (value?.isTexture ? nameOf(value) : value)) ?? "";
}

/**
 * Converts a configuration of @pixi/particle-emitter or pixi-particles, as an object or as JSON. Its textures become
 * named sprites, which the renderer looks up.
 */
export async function importPixi(config: object | string, options: PixiOptions = {}): Promise<Imported> {
  const textures = [options.textures ?? []].flat().map(nameOf);
  const wasm = options.wasm ?? new URL("./import.wasm", import.meta.url);
  return call(wasm, "convert", [options.name ?? "emitter", jsonOf(config), ...textures]);
}

/** Converts a .plist, .pex or .p file, or the JSON of PixiJS or Particle Designer. Textures become data: URIs. */
export async function importFile(
  name: string,
  data: Uint8Array | ArrayBuffer | string,
  options: FileOptions = {},
): Promise<Imported> {
  return call(tools(options), "convert", [name, data, ...Object.entries(options.textures ?? {}).flat()]);
}

/** Returns an effect as a tidy file, without the fields that are at their defaults. */
export async function formatEffect(effect: object | string, options: ToolOptions = {}): Promise<string> {
  return (await call(tools(options), "format", ["effect", jsonOf(effect)])).text;
}

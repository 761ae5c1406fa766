// Converts other tools' particle files, and compiles effects for the GPU, with the same Go code as the command.
import { assetUrl, namedFiles } from "../core/assets.ts";
import { type Check, checkOptions, flag, object, refuse, text, url } from "../core/check.ts";
import type { EffectDefinition } from "../core/definition.gen.ts";
import { readBytes, resolve } from "../core/files.ts";
import { moduleOf } from "../core/module.ts";
import { type Item, Program } from "../core/program.ts";

/** A converted effect. */
export interface Imported {
  /** What World.load takes. */
  definition: EffectDefinition;
  /** The same, as an effect file. */
  text: string;
  /** Each thing that did not carry over exactly. */
  warnings: string[];
}

export interface ToolOptions {
  /** Where tools.wasm is, if not beside this script. */
  wasm?: string | URL;
}

export interface PixiOptions extends ToolOptions {
  /** Names the effect, and goes into errors. */
  name?: string;
  /** The textures or their names, for a configuration from before version 5, which has none. */
  textures?: readonly (string | { readonly isTexture: boolean; readonly label?: string })[];
}

export interface FileOptions extends ToolOptions {
  /**
   * The bytes of the pictures that the file may name, and of TexturePacker's JSON files, by base name. For a Godot
   * scene, also those of its scenes and resources, by base name or by path in the project. A file that names no
   * picture gets all of these.
   */
  textures?: Readonly<Record<string, Uint8Array | ArrayBuffer>>;
  /** The library that a particles.js or tsParticles file was made for. Without it, the file's spelling decides. */
  runtime?: "particles.js" | "tsparticles2" | "tsparticles3";
}

export interface CompileOptions extends ToolOptions {
  /** Goes into errors. */
  name?: string;
  /** What the paths of the effect's images and fonts are relative to. The default is the page. */
  baseUrl?: string | URL;
  /** Compiles a 2D effect for a 3D world, in which it can then be turned freely. */
  is3D?: boolean;
}

const programs = new WeakMap<WebAssembly.Module, Program>();

/** Bundlers see this expression, and deploy the file with a site that imports this script. */
const beside = () => new URL("./tools.wasm", import.meta.url);

async function startTools(options: ToolOptions): Promise<Program> {
  const module = await moduleOf({ name: "tools.wasm", option: "wasm", given: options.wasm, beside });
  let program = programs.get(module);
  if (!program || program.ended) {
    program = await Program.start(module);
    programs.set(module, program);
  }
  return program;
}

async function call(options: ToolOptions, name: string, items: Item[]): Promise<Imported> {
  const { text, warnings } = (await startTools(options)).call<Imported>(name, items);
  return { definition: JSON.parse(text), text, warnings };
}

const textureList: Check = (value, name) =>
  [value].flat().every((item) => typeof item === "string" || (item as { isTexture?: boolean })?.isTexture) ||
  refuse(name, "a list of textures or of their names", value);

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
  checkOptions(options, { name: text, textures: textureList, wasm: url }, "importPixi: options");
  const textures = [options.textures ?? []].flat().map(nameOf);
  return call(options, "convertPixi", [options.name ?? "emitter", jsonOf(config), ...textures]);
}

/**
 * Converts a .plist, .pex, .p, .tscn or .tres file, or the JSON of PixiJS, Particle Designer, particles.js or
 * tsParticles. Textures become data: URIs.
 */
export async function importFile(
  name: string,
  data: Uint8Array | ArrayBuffer | string,
  options: FileOptions = {},
): Promise<Imported> {
  checkOptions(options, { textures: object, runtime: text, wasm: url }, "importFile: options");
  return call(options, "convert", [
    text(name, "importFile: name"),
    data,
    options.runtime ?? "",
    ...Object.entries(options.textures ?? {}).flat(),
  ]);
}

/** Converts the options of particles.js or tsParticles, as an object or as JSON. */
export function importParticles(config: object | string, options: FileOptions = {}): Promise<Imported> {
  return importFile("particles.json", jsonOf(config), options);
}

/** Returns an effect as a tidy file, without the fields that are at their defaults. */
export async function formatEffect(effect: object | string, options: ToolOptions = {}): Promise<string> {
  checkOptions(options, { wasm: url }, "formatEffect: options");
  return (await call(options, "format", ["effect", jsonOf(effect)])).text;
}

/** Returns the text of an effect's module for motefx/gpu, as `mote compile` writes it. */
export async function compileEffect(effect: object | string, options: CompileOptions = {}): Promise<string> {
  checkOptions(options, { name: text, baseUrl: url, is3D: flag, wasm: url }, "compileEffect: options");
  const items: Item[] = [options.name ?? "effect", jsonOf(effect)];
  const { images, fonts } = namedFiles((await call(options, "format", items)).text);
  for (const path of [...images, ...fonts].filter((path) => path && !/^data:/i.test(path))) {
    items.push(path, await readBytes(assetUrl(path, resolve(options.baseUrl ?? "")), path));
  }
  return (await startTools(options)).call<{ text: string }>("compile", items, Number(options.is3D ?? false)).text;
}

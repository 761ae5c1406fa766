// Reads the images and fonts that an effect names, and turns them into pixels for the core.

import { withoutColorProfile } from "./color-profile.ts";
import type { Pixels } from "./drawing.ts";
import { causeOf, readBytes } from "./files.ts";
import { moduleOf, type WasmFile } from "./module.ts";
import { Program } from "./program.ts";
import { canReadCanvas, readableContext, readImage } from "./readback.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Draws centred lines of text in white. Emoji keep their own colours. */
type TextRasterizer = (text: string, size: number) => Pixels;

interface Decoders {
  image(name: string, bytes: Bytes): Promise<Pixels>;
  /** An empty name means the built-in font. */
  font(name: string, bytes: Bytes): Promise<TextRasterizer>;
}

/** What an effect names, by its reference. A file that could not be read is its error, for the core to report. */
export interface Assets {
  readonly images: Map<string, Pixels | Error>;
  readonly fonts: Map<string, TextRasterizer | Error>;
  /** The bytes of each file that could be read. */
  readonly files: Map<string, Bytes>;
}

export interface AssetOptions {
  base: URL;
  /** Uses Go's decoders even where the browser's would do. */
  exact: boolean;
  /** Fetched only if Go's decoders are needed. */
  tools: WasmFile;
  signal: AbortSignal;
}

const maxSide = 8192;

export function checkSize(width: number, height: number, name: string): void {
  if (width > maxSide || height > maxSide) {
    throw new Error(`${name}: is ${width}x${height} pixels, over the limit of 8,192 a side`);
  }
}

function rasterizeText(family: string, text: string, size: number): Pixels {
  const lines = text.replaceAll("\t", " ").split(/\r?\n/);
  const style = { font: family.replace("SIZE", `${size}px`), textAlign: "center", fillStyle: "#fff" };
  const measurer = Object.assign(readableContext(1, 1), style);
  const metrics = lines.map((line) => measurer.measureText(line));
  const reach = (m: TextMetrics) => Math.max(m.width / 2, m.actualBoundingBoxLeft, m.actualBoundingBoxRight);
  const half = Math.ceil(metrics.reduce((most, m) => Math.max(most, reach(m)), 1));
  const ascent = Math.ceil(metrics[0].fontBoundingBoxAscent);
  const step = ascent + Math.ceil(metrics[0].fontBoundingBoxDescent);
  const [width, height] = [2 * half, Math.max(step * lines.length, 1)];
  checkSize(width, height, "the text");
  const context = Object.assign(readableContext(width, height), style);
  for (const [i, line] of lines.entries()) context.fillText(line, half, ascent + i * step);
  return readImage(context.canvas, width, height);
}

/** Turns one byte of coverage a pixel into premultiplied white. */
function whiten({ width, height, data }: Pixels): Pixels {
  return { width, height, data: new Uint8Array(4 * data.length).map((_, i) => data[i >> 2]) };
}

const browser: Decoders = {
  async image(name, bytes) {
    const bitmap = await createImageBitmap(new Blob([withoutColorProfile(bytes)]), {
      colorSpaceConversion: "none",
    }).catch(() => {
      throw new Error(`${name}: is not an image that this browser can read`);
    });
    try {
      checkSize(bitmap.width, bitmap.height, name);
      return readImage(bitmap, bitmap.width, bitmap.height);
    } finally {
      bitmap.close();
    }
  },

  async font(name, bytes) {
    if (name === "") return (text, size) => rasterizeText("bold SIZE sans-serif", text, size);
    const face = await new FontFace("mote-font", bytes).load().catch(() => {
      throw new Error(`${name}: is not a TrueType or OpenType font`);
    });
    const fonts = (globalThis.document ?? globalThis).fonts;
    return (text, size) => {
      fonts.add(face);
      try {
        return rasterizeText("SIZE mote-font", text, size);
      } finally {
        fonts.delete(face);
      }
    };
  },
};

async function goDecoders(file: WasmFile): Promise<Decoders> {
  const tools = await Program.start(await moduleOf(file));
  // The tools see every file under one plain name, which their errors start with.
  const call = (name: string, run: (file: string) => Pixels): Pixels => {
    try {
      return run(name && "file");
    } catch (error) {
      throw new Error(causeOf(error).replace(/^file/, () => name));
    }
  };
  return {
    image: async (name, bytes) => call(name, (file) => tools.call("decode", [file, bytes])),
    font: async (name, bytes) => (text, size) =>
      whiten(call(name, (file) => tools.call("write", [text, file, bytes], size))),
  };
}

/** Returns the URL of a path that an effect names. */
export function assetUrl(path: string, base: URL): URL {
  return new URL(path.split("/").map(encodeURIComponent).join("/"), base);
}

/** Lists the images and fonts that the text of a valid effect names. The built-in font is "". */
export function namedFiles(effect: string): { images: Set<string>; fonts: Set<string> } {
  const images = new Set<string>();
  const fonts = new Set<string>();
  JSON.parse(effect, (_key, value) => {
    if (value?.image && typeof value.image === "string") images.add(value.image);
    if (typeof (value?.text ?? value?.glyphs) === "string") fonts.add(value.font ?? "");
    return value;
  });
  return { images, fonts };
}

/** Reads what the text of a valid effect names. */
export async function readAssets(effect: string, { base, exact, tools, signal }: AssetOptions): Promise<Assets> {
  const { images, fonts } = namedFiles(effect);
  const files = new Map<string, Bytes>();
  const needsGo = images.size + fonts.size > 0 && (exact || !canReadCanvas());
  const decoders = needsGo ? await goDecoders(tools) : browser;

  async function read<T>(
    ref: string,
    decode: (name: string, bytes: Bytes) => Promise<T>,
  ): Promise<[string, T | Error]> {
    const inline = /^data:/i.test(ref);
    const name = inline ? "the data: URI" : ref;
    try {
      if (ref === "") return [ref, await decode(name, new Uint8Array())];
      const bytes = await readBytes(inline ? new URL(ref) : assetUrl(ref, base), name, signal);
      files.set(ref, bytes);
      return [ref, await decode(name, bytes)];
    } catch (error) {
      return [ref, new Error(causeOf(error))];
    }
  }
  const pictures = Promise.all([...images].map((ref) => read(ref, decoders.image)));
  const rasterizers = Promise.all([...fonts].map((ref) => read(ref, decoders.font)));
  return { images: new Map(await pictures), fonts: new Map(await rasterizers), files };
}

/** Reports whether two readings of one effect found the same files. */
export function sameAssets(one: Assets, other: Assets): boolean {
  const same = (a: Bytes, b?: Bytes) => a === b || (a.length === b?.length && a.every((byte, i) => byte === b[i]));
  return [...one.files].every(([ref, bytes]) => same(bytes, other.files.get(ref)));
}

/** The functions through which the core asks for pixels while it compiles. Each fills the queue. */
export function assetImports(program: Program, current: () => Assets | undefined): object {
  function supply<T>(found: T | Error | undefined, draw: (found: T) => Pixels): void {
    try {
      if (found === undefined || found instanceof Error) throw found ?? new Error("the file has not been loaded");
      const { width, height, data } = draw(found);
      program.supply(["", new Float64Array([width, height]), data]);
    } catch (error) {
      program.supply([causeOf(error)]);
    }
  }
  return {
    image: (ref: number, n: number) => supply(current()?.images.get(program.text(ref, n)), (pixels) => pixels),
    write: (font: number, n: number, text: number, length: number, size: number) =>
      supply(current()?.fonts.get(program.text(font, n)), (write) => write(program.text(text, length), size)),
  };
}

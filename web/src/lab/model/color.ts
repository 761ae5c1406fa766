import { asText, isObject, type Json } from "./json.ts";

let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** Has the browser read a CSS colour, which it writes back as #rrggbb or rgba(). */
function readByBrowser(text: string): string | undefined {
  canvas ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("2d");
  if (!canvas || !CSS.supports("color", text)) return undefined;
  canvas.fillStyle = "#fff";
  canvas.fillStyle = text;
  if (canvas.fillStyle.startsWith("#")) return canvas.fillStyle;
  const [red, green, blue, alpha] =
    canvas.fillStyle
      .match(/^rgba\((.*)\)$/)?.[1]
      .split(",")
      .map(Number) ?? [];
  return alpha === undefined ? undefined : colorOf([red, green, blue, 255 * alpha]);
}

/** Returns a CSS colour as #rrggbbaa, or undefined if the text is none. */
export function parseColor(text: string): string | undefined {
  const hex = text.toLowerCase();
  if (/^#[0-9a-f]{3,4}$/.test(hex)) return hex.replace(/\w/g, "$&$&").padEnd(9, "f");
  return (/^#[0-9a-f]{6}([0-9a-f]{2})?$/.test(hex) ? hex : readByBrowser(text))?.padEnd(9, "f");
}

/** Returns any of the format's colours as #rrggbbaa, and anything else as white. */
export const longColor = (value: Json | undefined): string => parseColor(asText(value)) ?? "#ffffffff";

/** Drops an opaque alpha. */
export const shortColor = (color: string): string => (color.slice(7) === "ff" ? color.slice(0, 7) : color);

/** Returns red, green, blue and alpha, from 0 to 255. */
export function channelsOf(value: Json | undefined): number[] {
  const color = longColor(value);
  return [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

export function colorOf(channels: number[]): string {
  return shortColor(`#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`);
}

/** Turns a colour about the wheel of HSL, from red towards green. */
function turned(color: string, degrees: number): string {
  const [red, green, blue, alpha] = channelsOf(color);
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  if (chroma === 0 || degrees === 0) return color;
  const lean = high === red ? green - blue : high === green ? 2 * chroma + blue - red : 4 * chroma + red - green;
  const channel = (offset: number): number => {
    const sixths = (12 + offset + lean / chroma + degrees / 60) % 6;
    return high - chroma * Math.max(0, Math.min(sixths, 4 - sixths, 1));
  };
  return colorOf([channel(5), channel(3), channel(1), alpha]);
}

/** Returns a part of an effect with the hue of all its colours turned. A name that looks like a colour stays. */
export function withHueTurned(value: Json, degrees: number, key: string = ""): Json {
  if (Array.isArray(value)) return value.map((item) => withHueTurned(item, degrees, key));
  if (isObject(value)) {
    const inner = (name: string): string => (name === "keys" || name === "or" ? key : name);
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, withHueTurned(item, degrees, inner(name))]),
    );
  }
  return /color/i.test(key) && parseColor(asText(value)) ? turned(asText(value), degrees) : value;
}

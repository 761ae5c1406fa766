import { asText, type Json } from "./json.ts";

/** Returns any of the format's colours as #rrggbbaa, and anything else as white. */
export function longColor(value: Json | undefined): string {
  const text = asText(value).toLowerCase();
  if (/^#[0-9a-f]{3}$/.test(text)) return `${text.replace(/\w/g, "$&$&")}ff`;
  return /^#[0-9a-f]{6}([0-9a-f]{2})?$/.test(text) ? text.padEnd(9, "f") : "#ffffffff";
}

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

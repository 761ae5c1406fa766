// An effect being edited can hold anything anywhere, so it is read through these.

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const asObject = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});
export const asList = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const asText = (value: Json | undefined): string => (typeof value === "string" ? value : "");
export const asNumber = (value: Json | undefined, otherwise: number = 0): number =>
  typeof value === "number" && Number.isFinite(value) ? value : otherwise;

export const same = (a: Json | undefined, b: Json | undefined): boolean => JSON.stringify(a) === JSON.stringify(b);

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** Rounds to a power of ten near a thousandth of span, so that a drag writes few digits. */
export function tidy(value: number, span: number): number {
  return Number(value.toFixed(clamp(2 - Math.floor(Math.log10(span)), 0, 6)));
}

const width = 110;

/** Writes an effect as people do: a line for each of an emitter's fields, and short values within their line. */
export function format(effect: JsonObject): string {
  return `${block(effect, "", 0)}\n`;
}

function block(value: Json, indent: string, taken: number): string {
  const emitterLevel = indent.length <= 4 && (isObject(value) || asList(value).some(isObject));
  if (typeof value !== "object" || value === null) return inline(value);
  if (!emitterLevel && taken + inline(value).length <= width) return inline(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(([key, item]) => {
    const head = Array.isArray(value) ? inner : `${inner}${JSON.stringify(key)}: `;
    return head + (key === "parameters" ? inline(item) : block(item, inner, head.length));
  });
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return lines.length === 0 ? open + close : `${open}\n${lines.join(",\n")}\n${indent}${close}`;
}

function inline(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${inline(item)}`);
  return `{${members.join(", ")}}`;
}

import { asText, clamp, type Json, type JsonObject } from "./json.ts";

/** A field of the format, with the annotations that docs/format.md lists. */
export interface Field {
  description?: string;
  default?: Json;
  enum?: string[];
  maxItems?: number;
  maxProperties?: number;
  properties?: Record<string, Field>;
  items?: Field;
  anyOf?: Field[];
  "x-kind": string;
  "x-name"?: string;
  "x-group"?: string;
  "x-unit"?: string;
  "x-limits"?: { minimum?: number; exclusiveMinimum?: number; maximum?: number; multipleOf?: number };
  "x-slider"?: [number, number];
  "x-parts"?: string[];
  "x-word"?: string;
  "x-optional"?: boolean;
  "x-required"?: boolean;
  "x-initial"?: Json;
  "x-default-with"?: Record<string, Json>;
  "x-refers"?: "emitter" | "parameter" | "image" | "font";
  "x-short"?: string;
  "x-variants"?: string[];
  "x-selector"?: string;
  "x-when"?: string[];
}

export interface Schema extends Field {
  $defs: { emitter2d: Field; emitter3d: Field };
}

/** Returns the fields that one variant of an object has, in the manual's order. */
export function fieldsOf(object: Field, variant: string = ""): [string, Field][] {
  return Object.entries(object.properties ?? {}).flatMap(([key, field]): [string, Field][] => {
    const forms = field["x-kind"] === "variants" ? (field.anyOf ?? []) : [field];
    const form = forms.find((form) => form["x-when"]?.includes(variant) ?? true);
    const otherVariant = !object["x-selector"] && key !== variant && object["x-variants"]?.includes(key);
    return form && !otherVariant ? [[key, form]] : [];
  });
}

export function variantOf(field: Field, value: JsonObject): string {
  const selector = field["x-selector"];
  if (selector) return asText(value[selector] ?? field.properties?.[selector].default);
  const variants = field["x-variants"] ?? [];
  return variants.find((name) => name in value) ?? variants[0] ?? "";
}

/** Returns the nearest number that the field allows. */
export function allowed(field: Field, value: number): number {
  const { minimum, exclusiveMinimum, maximum, multipleOf } = field["x-limits"] ?? {};
  if (exclusiveMinimum !== undefined && value <= exclusiveMinimum) return exclusiveMinimum + 0.001;
  const whole = multipleOf !== undefined || field["x-kind"] === "integer";
  return clamp(whole ? Math.round(value) : value, minimum ?? -Infinity, maximum ?? Infinity);
}

/** Returns "size over life" for sizeOverLife. */
export function wordsOf(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace("color", "colour");
}

/** Returns "px/s²" for "pixels a second squared". */
export function unitOf(field: Field): string {
  return (field["x-unit"] ?? "")
    .replace(/ ?a second/, "/s")
    .replace(" squared", "²")
    .replace("pixels", "px")
    .replace("metres", "m")
    .replace("degrees", "°")
    .replace("seconds", "s");
}

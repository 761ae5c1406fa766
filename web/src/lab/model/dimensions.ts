// Turns a 2D effect into a 3D one and back: a hundred pixels are a metre, and y points the other way.
import { dimensionsOf, emittersOf } from "./emitters.ts";
import { asList, asNumber, asObject, isObject, type Json, type JsonObject } from "./json.ts";
import { type Field, fieldsOf, type Schema, variantOf } from "./schema.ts";

const pixelsPerMetre = 100;
const short = (value: number): number => Number(value.toPrecision(6)) || 0;

/** Multiplies each number in a value, but for the times of a curve's keys. */
function scaled(value: Json, by: number, curve: boolean): Json {
  if (typeof value === "number") return short(value * by);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, scaled(part, by, curve)]));
  if (!Array.isArray(value)) return value;
  return value.map((part, index) =>
    curve && index === 0 && typeof part === "number" ? part : scaled(part, by, curve),
  );
}

function direction(value: Json): Json {
  const degree = Math.PI / 180;
  if (typeof value === "number")
    return [Math.cos(value * degree), -Math.sin(value * degree), 0].map((part) => Number(part.toFixed(4)) || 0);
  return Array.isArray(value) ? Math.round(Math.atan2(-asNumber(value[1]), asNumber(value[0])) / degree) || 0 : value;
}

/** A size keeps its sign, and gets a depth like its width. Anything else has y the other way up. */
function vector([x, y]: Json[], to: Field): Json {
  const parts = (to["x-limits"]?.minimum ?? -1) >= 0 ? [x, y, x] : [x, -asNumber(y) || 0, 0];
  return parts.slice(0, to["x-parts"]?.length);
}

function object(value: JsonObject, from: Field, to: Field, scale: number): Json | undefined {
  const variant = variantOf(from, value);
  const selector = to["x-selector"];
  if (selector && !to.properties?.[selector].enum?.includes(variant)) return undefined;
  const [before, after] = [from, to].map((field) => new Map(fieldsOf(field, variant)));
  const members = Object.entries(value).flatMap(([key, part]) => {
    const [old, next] = [before.get(key), after.get(key)];
    const result = old && next && convert(key, part, old, next, scale);
    return result === undefined ? [] : [[key, result]];
  });
  return Object.fromEntries(members);
}

/** Returns a field's value for the other kind of effect, or nothing if that has no such thing. */
function convert(key: string, value: Json, from: Field, to: Field, scale: number): Json | undefined {
  const kind = from["x-kind"];
  if (kind === "choice") return to.enum?.includes(value as string) ? value : undefined;
  if (kind === "direction") return direction(value);
  if (kind === "list")
    return asList(value).map((part) => convert(key, part, from.items as Field, to.items as Field, scale) ?? part);
  if (kind === "object") {
    if (isObject(value)) return object(value, from, to, scale);
    const only = from["x-short"] as string;
    return asObject(object({ [only]: value }, from, to, scale))[only];
  }
  const factor = key === "ratePerDistance" ? 1 / scale : from["x-unit"] === to["x-unit"] ? 1 : scale;
  const result = scaled(value, key === "y" && kind === "curve" ? -factor : factor, kind === "curve");
  return from["x-parts"]?.join() === to["x-parts"]?.join() ? result : vector(asList(result), to);
}

export function withDimensions(effect: JsonObject, dimensions: 2 | 3, schema: Schema): JsonObject {
  if (dimensions === dimensionsOf(effect)) return effect;
  const { emitter2d, emitter3d } = schema.$defs;
  const [from, to, scale] =
    dimensions === 3 ? [emitter2d, emitter3d, 1 / pixelsPerMetre] : [emitter3d, emitter2d, pixelsPerMetre];
  const { dimensions: _, emitters: __, ...rest } = effect;
  const emitters = emittersOf(effect).map((emitter) => object(emitter, from, to, scale) ?? {});
  return { ...rest, ...(dimensions === 3 && { dimensions }), emitters };
}

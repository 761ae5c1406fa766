// Objects such as a shape come in variants, each with its own fields.
import { asList, type Json, type JsonObject } from "../model/json.ts";
import { type Field, fieldsOf, variantOf } from "../model/schema.ts";

/** Returns the variants that an object can have. A selector's choices leave out those of the other dimensions. */
export function variantsOf(field: Field): string[] | undefined {
  return field.properties?.[field["x-selector"] ?? ""]?.enum ?? field["x-variants"];
}

/** Returns a value to start a field from. */
export function initialOf(field: Field): Json {
  const blank = field["x-kind"] === "text" ? "mote" : "";
  return field["x-initial"] ?? field.default ?? field.enum?.[0] ?? blank;
}

/** Tells a number from a vector, and one length of vector from another. */
const formOf = (field: Field): string => `${field["x-kind"]} ${asList(field["x-parts"]).length}`;

/** Returns an object as another variant: with what both have, less the keys dropped, and with what the new one needs. */
export function withVariant(field: Field, value: JsonObject, variant: string, dropped: string[] = []): JsonObject {
  const selector = field["x-selector"];
  const before = new Map(fieldsOf(field, variantOf(field, value)));
  const members = fieldsOf(field, variant).flatMap(([key, form]): [string, Json][] => {
    if (key === selector) return [[key, variant]];
    const fits = formOf(before.get(key) ?? form) === formOf(form) && !dropped.includes(key);
    if (key in value && fits) return [[key, value[key]]];
    if (!selector && key === variant && key === field["x-short"] && field["x-initial"])
      return [[key, field["x-initial"]]];
    return form["x-required"] || (!selector && key === variant) ? [[key, initialOf(form)]] : [];
  });
  return Object.fromEntries(members);
}

// The format has rules that tie fields together, such as that a loop needs a duration. When a control breaks one, the
// core's fault names the fields involved, and the core then judges each change to them. So the rules are not repeated here.
import type { Problem } from "./editor.ts";
import { dimensionsOf, namesOf } from "./emitters.ts";
import { asList, asNumber, asObject, asText, type Json, type JsonObject, same } from "./json.ts";
import { type Field, fieldsOf, type Schema, variantOf } from "./schema.ts";
import { item, longForm, member, type Slot } from "./slot.ts";

const maxChanges = 64;
const typedKinds = ["number", "integer", "range", "vector", "direction", "table", "text", "path"];

/** The keys and indexes that lead from the effect to a value. */
type Path = string[];

/** A new value for a field. undefined resets it. */
type Change = [Path, Json | undefined];

/** A copy of an effect, with the schema of each of its values. */
class Candidate {
  constructor(
    public effect: JsonObject,
    private readonly schema: Schema,
  ) {}

  find(path: Path): { slot: Slot; field: Field } | undefined {
    const set = (value: Json | undefined): void => {
      this.effect = asObject(value);
    };
    let slot: Slot = { path: "", get: () => this.effect, set };
    let field: Field | undefined = this.schema;
    for (const key of path) {
      if (field["x-kind"] === "list") {
        slot = item(slot, Number(key));
        field = field.items ?? this.schema.$defs[`emitter${dimensionsOf(this.effect)}d`];
      } else {
        const object = longForm(slot, field["x-short"]);
        slot = member(object, key, Object.keys(field.properties ?? {}));
        field = new Map(fieldsOf(field, variantOf(field, asObject(object.get())))).get(key);
      }
      if (!field) return undefined;
    }
    return { slot, field };
  }

  get(path: Path): Json | undefined {
    return this.find(path)?.slot.get();
  }

  with([path, value]: Change): Candidate {
    const copy = new Candidate(this.effect, this.schema);
    copy.find(path)?.slot.set(value);
    return copy;
  }
}

/** Whether an edit is a number or a text that was typed or dragged, which may be on its way to a good value. */
function isTyped(before: Candidate, after: Candidate, path: Path = []): boolean {
  const field = after.find(path)?.field;
  const [old, value] = [before, after].map((candidate) => {
    const slot = candidate.find(path)?.slot;
    return slot && longForm(slot, field?.["x-short"]).get();
  });
  if (!field || value === undefined || (field["x-optional"] && old === undefined)) return false;
  if (typedKinds.includes(field["x-kind"])) return value !== field["x-word"] && field["x-refers"] !== "emitter";
  if (asList(value).length !== asList(old).length) return false;
  const keys = new Set([value, old].flatMap((whole) => Object.keys(whole ?? {})));
  const changed = [...keys].filter((key) => !same(before.get([...path, key]), after.get([...path, key])));
  // The path of an image comes in together with the change of source that waited for it.
  if (changed.includes("image") && after.get([...path, "image"])) return true;
  return changed.length === 1 && isTyped(before, after, [...path, changed[0]]);
}

/** Returns the values worth trying in a field. A number first tries the others that the rule speaks of. */
function valuesFor(field: Field, numbers: number[]): Json[] {
  if (field.enum) return field.enum;
  if (field["x-kind"] === "text" && !field["x-refers"]) return ["custom"];
  if (!["number", "integer"].includes(field["x-kind"])) return [];
  return [...numbers, (field["x-slider"]?.[1] ?? 5) / 5];
}

/** Lists the changes that might remove a fault, the mildest first. */
function remedies(before: Candidate, now: Candidate, { path: where, cause }: Problem): Change[] {
  const path: Path = where.match(/[^.[\]]+/g) ?? [];
  const own = now.find(path);
  if (!own) return [];
  if (where.endsWith(".groups.colors")) {
    const [count, colors] = [path.with(-1, "count"), asList(own.slot.get())];
    const filled = Array.from({ length: asNumber(now.get(count)) }, (_, index) => colors[index] ?? colors[0]);
    return [before.get(path) ? [count, colors.length] : [path, filled]];
  }
  if (path[2] === "children" && cause.includes("space")) {
    const child = String(namesOf(now.effect).indexOf(asText(own.slot.get())));
    const [parentSpace, childSpace] = [path[1], child].map((index) => ["emitters", index, "space"]);
    const childChose = !same(before.get(childSpace), now.get(childSpace));
    return [childChose ? [parentSpace, now.get(childSpace)] : [childSpace, now.get(parentSpace)]];
  }
  const words = [...new Set(cause.match(/\w+/g))];
  const named = words.flatMap((word) =>
    path.map((_, up) => [...path.slice(0, -1 - up), word]).filter((at) => now.find(at)),
  );
  const numbers = [path, ...named].map((at) => asNumber(now.get(at))).filter(Boolean);
  const tries = (at: Path): Change[] => valuesFor(now.find(at)?.field as Field, numbers).map((value) => [at, value]);
  const reset: Change = [path, own.field["x-required"] ? own.field["x-initial"] : undefined];
  return [...named.flatMap(tries), reset, ...tries(path)];
}

/** What became of an edit. */
export interface Repaired {
  effect: JsonObject;
  /** The other fields that were changed, or the reason why the edit was taken back. */
  notes: string[];
}

/**
 * Makes an edit of a valid effect valid too, by changing fields that the edit left alone. If that cannot be done, the
 * result is the effect from before. A typed value is the exception: it only fills in fields that the file leaves out,
 * and is otherwise left with its fault.
 */
export async function repair(
  good: JsonObject,
  edited: JsonObject,
  schema: Schema,
  faultsOf: (effect: JsonObject) => Promise<Problem[]>,
): Promise<Repaired> {
  const [before, after] = [new Candidate(good, schema), new Candidate(edited, schema)];
  const converted = dimensionsOf(good) !== dimensionsOf(edited);
  const typed = !converted && isTyped(before, after);
  const keepsEdit = ([path, value]: Change): boolean =>
    converted || same(before.get(path), after.get(path)) || (path.at(-1) === "colors" && Array.isArray(value));
  const allowed = (change: Change): boolean => (typed ? after.get(change[0]) === undefined : keepsEdit(change));

  const first = await faultsOf(edited);
  const notes: string[] = [];
  let [now, faults] = [after, first];
  while (faults.length > 0 && notes.length < maxChanges) {
    const [fault] = faults;
    let best: { change: Change; left: Problem[] } | undefined;
    for (const change of remedies(before, now, fault).filter(allowed)) {
      const left = await faultsOf(now.with(change).effect);
      if (left.some(({ path }) => path === fault.path)) continue;
      if (!best || left.length < best.left.length) best = { change, left };
      if (left.length < faults.length) break;
    }
    if (!best) break;
    const [path, value] = best.change;
    const name = now.find(path)?.slot.path;
    notes.push(value === undefined ? `${name} is reset: ${fault.cause}` : `${name} is now ${JSON.stringify(value)}`);
    [now, faults] = [now.with(best.change), best.left];
  }
  if (faults.length === 0) return { effect: now.effect, notes };
  return typed
    ? { effect: edited, notes: [] }
    : { effect: good, notes: first.map(({ path, cause }) => `${path}: ${cause}`) };
}

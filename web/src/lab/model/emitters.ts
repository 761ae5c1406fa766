// Changes to the list of emitters. Emitters name one another, so each change carries those references along.
import { asList, asNumber, asObject, asText, type Json, type JsonObject } from "./json.ts";

export const emittersOf = (effect: JsonObject): JsonObject[] => asList(effect.emitters).map(asObject);
export const dimensionsOf = (effect: JsonObject): 2 | 3 => (effect.dimensions === 3 ? 3 : 2);
export const nameOf = (emitter: JsonObject, index: number): string => asText(emitter.name) || String(index);
export const namesOf = (effect: JsonObject): string[] => emittersOf(effect).map(nameOf);

/** Returns the index of the emitter that matters most, by its priority. */
export function leadOf(effect: JsonObject): number {
  const priorities = emittersOf(effect).map(({ priority }) => asNumber(priority, 50));
  return Math.max(0, priorities.indexOf(priorities.reduce((a, b) => Math.max(a, b), 0)));
}

/** An emitter that looks like something as it stands. */
export function starter(dimensions: 2 | 3): JsonObject {
  const length = (pixels: number): number => (dimensions === 3 ? pixels / 100 : pixels);
  return {
    name: "emitter",
    rate: 60,
    spread: 40,
    speed: [length(80), length(160)],
    lifetime: [1, 1.6],
    size: [length(16), length(28)],
    colorOverLife: [
      [0, "#ffffff"],
      [0.4, "#6fc3ff"],
      [1, "#7a4dff00"],
    ],
    blend: "add",
  };
}

export function blankEffect(name: string, dimensions: 2 | 3): JsonObject {
  return { version: 1, name, ...(dimensions === 3 && { dimensions }), emitters: [starter(dimensions)] };
}

/** An emitter, and its index before the change. A new one has none. */
type Entry = { emitter: JsonObject; was?: number };

function rearrange(effect: JsonObject, change: (entries: Entry[]) => Entry[]): JsonObject {
  const before = namesOf(effect);
  const entries = change(emittersOf(effect).map((emitter, was) => ({ emitter, was })));
  const after = before.map((_, index) => {
    const now = entries.findIndex(({ was }) => was === index);
    return now < 0 ? undefined : nameOf(entries[now].emitter, now);
  });
  // Returns an object with its reference brought up to date, or nothing if that emitter has gone.
  const follow = (holder: Json): JsonObject | undefined => {
    const index = before.indexOf(asText(asObject(holder).emitter));
    if (index < 0) return asObject(holder);
    return after[index] === undefined ? undefined : { ...asObject(holder), emitter: after[index] };
  };
  const emitters = entries.map(({ emitter }) => {
    const next = { ...emitter };
    if (next.children) next.children = asList(next.children).flatMap((child) => follow(child) ?? []);
    if (next.calm) {
      const { emitter: _, ...alone } = asObject(next.calm);
      next.calm = follow(next.calm) ?? alone;
    }
    return next;
  });
  return { ...effect, emitters };
}

function freeName(name: string, taken: string[]): string {
  const stem = name.replace(/-\d+$/, "");
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${stem}-${n}`;
  return free;
}

function named(emitter: JsonObject, name: string): JsonObject {
  const { name: _, ...rest } = emitter;
  return name ? { name, ...rest } : rest;
}

export function insertEmitter(effect: JsonObject, at: number, emitter: JsonObject): JsonObject {
  const name = freeName(asText(emitter.name) || "emitter", namesOf(effect));
  return rearrange(effect, (entries) => entries.toSpliced(at, 0, { emitter: named(emitter, name) }));
}

export function removeEmitter(effect: JsonObject, at: number): JsonObject {
  return rearrange(effect, (entries) => entries.toSpliced(at, 1));
}

export function moveEmitter(effect: JsonObject, from: number, to: number): JsonObject {
  return rearrange(effect, (entries) => entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]));
}

export function renameEmitter(effect: JsonObject, at: number, name: string): JsonObject {
  const free = name && freeName(name, namesOf(effect).toSpliced(at, 1));
  return rearrange(effect, (entries) => entries.with(at, { was: at, emitter: named(entries[at].emitter, free) }));
}

/** Whether an emitter's particles are born over the view, wherever its instance is. */
export function fillsView({ shape }: JsonObject): boolean {
  return asObject(shape).type === "view";
}

// Changes to the list of emitters. Emitters name one another, so each change carries those references along.
import { asList, asNumber, asObject, asText, type Json, type JsonObject } from "./json.ts";

export const emittersOf = (effect: JsonObject): JsonObject[] => asList(effect.emitters).map(asObject);
export const dimensionsOf = (effect: JsonObject): 2 | 3 => (effect.dimensions === 3 ? 3 : 2);
export const nameOf = (emitter: JsonObject, index: number): string => asText(emitter.name) || String(index);
export const namesOf = (effect: JsonObject): string[] => emittersOf(effect).map(nameOf);

/** Returns the index of the emitter that matters most, by its priority. */
export function mainEmitterOf(effect: JsonObject): number {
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

/** An effect must have an emitter, so a new one takes the place of the only one. */
export function removeEmitter(effect: JsonObject, at: number): JsonObject {
  if (emittersOf(effect).length === 1) return { ...effect, emitters: [starter(dimensionsOf(effect))] };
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

export const isBeam = ({ trail }: JsonObject): boolean => asObject(trail).follow === "beam";
export const usesEnd = (emitter: JsonObject): boolean =>
  isBeam(emitter) || (emitter.bornAt ?? "instance") !== "instance";

/** More beams than this, drawn on top of one another, show as a plain bar. */
const mostOverlappingBeams = 4;

/** Whether an emitter's rate keeps too many particles alive for each to be drawn as a beam. */
export function emitsTooManyBeams({ rate, lifetime }: JsonObject): boolean {
  const seconds = lifetime === "forever" ? Infinity : asNumber(asList(lifetime)[1] ?? lifetime, 1);
  return asNumber(rate) * seconds > mostOverlappingBeams;
}

/** Gives an emitter the trail of a beam, and keeps one particle alive in place of its rate. */
export function withOneBeam(effect: JsonObject, at: number, trail: JsonObject): JsonObject {
  const emitters = emittersOf(effect);
  const members = Object.entries(emitters[at]).filter(([key]) => key !== "minParticles");
  const emitter = Object.fromEntries(members.map((member) => (member[0] === "rate" ? ["minParticles", 1] : member)));
  return { ...effect, emitters: emitters.with(at, { ...emitter, trail }) };
}

/** Returns the names of the emitters that can be a child of one: not those that it descends from, nor calm ones. */
export function possibleChildren(effect: JsonObject, parent: number): string[] {
  const [emitters, names] = [emittersOf(effect), namesOf(effect)];
  const barred = new Set<Json | undefined>([names[parent]]);
  for (const name of barred) {
    for (const [index, { children }] of emitters.entries()) {
      if (asList(children).some((child) => asObject(child).emitter === name)) barred.add(names[index]);
    }
  }
  for (const { calm } of emitters) barred.add(asObject(calm).emitter);
  return names.filter((name, index) => !barred.has(name) && (emitters[index].bornAt ?? "instance") === "instance");
}

/** Gives an emitter one more child: the last emitter that can be one as it is, or else a new emitter. */
export function addChild(effect: JsonObject, parent: number, child: JsonObject): JsonObject {
  const emitters = emittersOf(effect);
  const { space, children } = emitters[parent];
  const fits = (name: string): boolean =>
    (emitters[namesOf(effect).indexOf(name)].space ?? "world") === (space ?? "world");
  let emitter = possibleChildren(effect, parent).findLast(fits);
  if (emitter === undefined) {
    const { rate: _, ...looks } = starter(dimensionsOf(effect));
    emitter = freeName("child", namesOf(effect));
    emitters.push({ ...looks, name: emitter, spread: 360, lifetime: [0.3, 0.6], ...(space && { space }) });
  }
  emitters[parent] = { ...emitters[parent], children: [...asList(children), { ...child, emitter }] };
  return { ...effect, emitters };
}

/** Renames a parameter, in the emitters that use it too. */
export function renameParameter(effect: JsonObject, old: string, name: string): JsonObject {
  const renamed = (text: Json): Json => (text === old ? name : text);
  const parameters = Object.entries(asObject(effect.parameters)).map(([key, value]) => [renamed(key), value]);
  const emitters = emittersOf(effect).map((emitter) => {
    const uses = Object.entries(asObject(emitter.scaleBy)).map(([key, parameter]) => [key, renamed(parameter)]);
    return uses.length > 0 ? { ...emitter, scaleBy: Object.fromEntries(uses) } : emitter;
  });
  return { ...effect, parameters: Object.fromEntries(parameters), emitters };
}

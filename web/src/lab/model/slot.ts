import type { EffectDocument } from "./document.ts";
import { asList, asObject, isObject, type Json } from "./json.ts";

/** A place in the effect, which may be empty. Setting it to undefined removes it. */
export interface Slot {
  /** As in the core's errors, such as emitters[0].shape.radius. */
  readonly path: string;
  get(): Json | undefined;
  set(value: Json | undefined): void;
}

/** The whole effect. */
export function rootSlot(doc: EffectDocument): Slot {
  return { path: "", get: () => doc.value, set: (value) => doc.set(asObject(value)) };
}

/** A member of an object. A new one goes where order puts it. */
export function member(parent: Slot, key: string, order: readonly string[] = []): Slot {
  return {
    path: parent.path ? `${parent.path}.${key}` : key,
    get: () => Object.entries(asObject(parent.get())).find(([name]) => name === key)?.[1],
    set(value) {
      const members = Object.entries(asObject(parent.get()));
      const at = members.findIndex(([name]) => name === key);
      const next: [string, Json][] = value === undefined ? [] : [[key, value]];
      if (at >= 0) members.splice(at, 1, ...next);
      else members.splice(members.findLastIndex(([name]) => order.indexOf(name) <= order.indexOf(key)) + 1, 0, ...next);
      parent.set(Object.fromEntries(members));
    },
  };
}

export function item(parent: Slot, index: number): Slot {
  return {
    path: `${parent.path}[${index}]`,
    get: () => asList(parent.get())[index],
    set(value) {
      const list = asList(parent.get());
      parent.set(value === undefined ? list.toSpliced(index, 1) : list.toSpliced(index, 1, value));
    },
  };
}

/** Shows a slot as an object, where the file may hold only the value of one member, as "glow" for a sprite. */
export function longForm(slot: Slot, short: string | undefined): Slot {
  if (short === undefined) return slot;
  return {
    path: slot.path,
    get() {
      const value = slot.get();
      return value === undefined || isObject(value) ? value : { [short]: value };
    },
    set: (value) => slot.set(isObject(value) && Object.keys(value).join() === short ? value[short] : value),
  };
}

/** Shows an empty slot as holding a value. */
export function orElse(slot: Slot, fallback: () => Json | undefined): Slot {
  return { ...slot, get: () => slot.get() ?? fallback() };
}

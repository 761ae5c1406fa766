// Checks of what a program passes in. One that passes allocates nothing, and is small enough to be inlined.

function describe(value: unknown): string {
  if (value instanceof Promise) return "a promise; is an await missing?";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return typeof value === "string" ? `"${value}"` : String(value);
  if (Array.isArray(value))
    return value.length > 4 ? "a list" : `[${value.map((item) => (Array.isArray(item) ? "[...]" : describe(item)))}]`;
  return isPlain(value) ? `{ ${Object.keys(value).join(", ")} }` : `an object of class ${value.constructor?.name}`;
}

/** Throws for a value of the wrong type. */
export function refuse(name: string, wanted: string, value: unknown, advice: string = ""): never {
  throw new TypeError(`mote: ${name} must be ${wanted}, got ${describe(value)}${advice}`);
}

/** Counts the letters to add, drop or change to turn one word into another. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, i) => i);
  for (const letter of from) {
    const next = [row[0] + 1];
    for (let i = 0; i < to.length; i++) next.push(Math.min(next[i] + 1, row[i + 1] + 1, row[i] + +(letter !== to[i])));
    row = next;
  }
  return row[to.length];
}

/** Returns the end of a message that suggests the nearest of some words, or nothing if none is near. */
export function suggest(word: string, words: readonly string[]): string {
  const typed = word.toLowerCase();
  const costs = words.map((other) => {
    const right = other.toLowerCase();
    const part = Math.min(typed.length, right.length) > 2 && (typed.includes(right) || right.includes(typed));
    // A long word is allowed no more mistakes than one of seven letters, or different words would pass for each other.
    const length = Math.min(Math.max(typed.length, right.length), 7);
    return Math.min(distance(typed, right) / length, part ? 0.2 : 1);
  });
  const least = Math.min(...costs);
  return least <= 0.5 ? `; did you mean "${words[costs.indexOf(least)]}"?` : "";
}

/** Reports whether an object is of no class. */
function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

function refuseKey(key: string, keys: readonly string[], name: string): never {
  const isPlace = keys[0] === "x" && /^(pos|point|at$|loc|origin|cent)/i.test(key);
  const advice = isPlace ? "; put x, y and z in the object itself" : suggest(key, keys);
  throw new TypeError(`mote: ${name} has no field "${key}"${advice || `; its fields are ${keys.join(", ")}`}`);
}

function checkUnusual(value: object, keys: readonly string[], name: string): void {
  if (typeof value !== "object" || value === null) refuse(name, "an object", value);
  if (isPlain(value)) {
    for (const key in value) if (!keys.includes(key)) refuseKey(key, keys, name);
    return;
  }
  for (let i = 0; i < keys.length; i++) if (keys[i] in value) return;
  refuse(name, `an object such as { ${keys.slice(0, 2).join(", ")} }`, value);
}

/** Checks that a value is an object with no other keys. One of a class, such as a vector or an event, may have any. */
export function checkKeys(value: object, keys: readonly string[], name: string): void {
  if (value?.constructor !== Object) {
    checkUnusual(value, keys, name);
    return;
  }
  for (const key in value) {
    // This compares addresses, where includes would compare letters.
    let i = 0;
    while (i < keys.length && keys[i] !== key) i++;
    if (i === keys.length) refuseKey(key, keys, name);
  }
}

/** Is checkKeys for a point, where anything with an x and a y will do, such as a game's own player. */
export function checkPoint(value: { x?: number; y?: number }, keys: readonly string[], name: string): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(name, "a point, an object such as { x: 10, y: 20 }", value);
  }
  if (value.x === undefined || value.y === undefined) checkKeys(value, keys, name);
}

/** The text of a number, as an input element gives, stands for the number. */
function parseNumber(value: unknown, name: string): number {
  const parsed = typeof value === "string" && value.trim() !== "" ? Number(value) : Number.NaN;
  return Number.isNaN(parsed) ? refuse(name, "a number", value) : parsed;
}

export function number(value: unknown, name: string): number {
  return typeof value === "number" ? value : parseNumber(value, name);
}

/** A number that is not finite passes, for the core to refuse. */
export function integer(value: unknown, name: string): number {
  const n = number(value, name);
  return n % 1 ? refuse(name, "a whole number", n, Math.abs(n) > 1 ? `; did you mean ${Math.round(n)}?` : "") : n;
}

/** Returns 1 for true and 0 for false. A number stands for its truth. */
export function flag(value: unknown, name: string): number {
  if (typeof value !== "boolean" && typeof value !== "number") refuse(name, "true or false", value);
  return value ? 1 : 0;
}

export function text(value: unknown, name: string): string {
  return typeof value === "string" ? value : refuse(name, "a string", value);
}

export function url(value: unknown, name: string): void {
  if (typeof value !== "string" && !(value instanceof URL)) refuse(name, "a string or a URL", value);
}

export function object(value: unknown, name: string): void {
  if (typeof value !== "object" || value instanceof Promise || Symbol.iterator in (value ?? [])) {
    refuse(name, "an object", value);
  }
}

export function array(value: unknown, name: string): void {
  if (!Array.isArray(value)) refuse(name, "an array", value);
}

/** Returns the index of a word among the choices. */
export function choose(word: string, choices: readonly string[], name: string): number {
  const index = choices.indexOf(word);
  return index >= 0 ? index : refuse(name, `one of ${choices.join(", ")}`, word, suggest(String(word), choices));
}

export type Check = (value: unknown, name: string) => unknown;

/** Checks the keys of an object of options, and each value that is given. Other keys may be checked elsewhere. */
export function checkOptions(
  options: object,
  checks: Record<string, Check>,
  name: string,
  others: readonly string[] = [],
): void {
  checkKeys(options, [...Object.keys(checks), ...others], name);
  for (const [key, value] of Object.entries(options)) if (value != null) checks[key]?.(value, key);
}

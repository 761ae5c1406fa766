// The file gives emitters no ids, so after each change they are matched with the emitters that came before.
import { asText, type JsonObject } from "./json.ts";

let lastId = 0;

/** Returns a number that nothing else in this page has. */
export const newId = (): number => ++lastId;

/** What two emitters must share to be the same one, from the surest sign to the weakest. An empty key matches nothing. */
const signs: ((emitter: JsonObject) => string)[] = [
  (emitter) => asText(emitter.name),
  // References to other emitters change when those are renamed or moved, so they are left out.
  ({ name: _name, children: _children, calm: _calm, ...rest }) => JSON.stringify(rest),
  () => "any that is left, in order",
];

/** Returns an id for each emitter of after: that of the matching one in before, or a new one. */
export function matchEmitters(before: JsonObject[], ids: readonly number[], after: JsonObject[]): number[] {
  const found: (number | undefined)[] = after.map(() => undefined);
  for (const sign of signs) {
    const keys = ids.map((id, index) => (found.includes(id) ? "" : sign(before[index])));
    for (const [index, emitter] of after.entries()) {
      const key = found[index] === undefined && sign(emitter);
      const match = key ? keys.indexOf(key) : -1;
      if (match < 0) continue;
      found[index] = ids[match];
      keys[match] = "";
    }
  }
  return found.map((id) => id ?? newId());
}

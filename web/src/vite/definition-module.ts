import { changesKey } from "../core/file-changes.ts";
import type { EffectFile } from "./effect-file.ts";

/** Keeps one object through every version of the module, so that importers see the changes. */
const hotReload = `
if (import.meta.hot) {
  const { data } = import.meta.hot;
  const changes = Symbol.for(${JSON.stringify(changesKey)});
  data.definition ??= Object.defineProperty({}, changes, { value: new EventTarget() });
  for (const field of Object.keys(data.definition)) delete data.definition[field];
  definition = Object.assign(data.definition, definition);
  import.meta.hot.accept((next) => {
    if (!next) return;
    const unhandled = definition[changes].dispatchEvent(new Event("change", { cancelable: true }));
    if (unhandled) import.meta.hot.invalidate();
  });
}`;

/** Returns the code of a module that exports a definition, with its images and fonts as data: URIs. */
export function definitionModule({ definition, files }: EffectFile): string {
  const uris = [...files].map(([path, bytes]) => [
    path,
    `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`,
  ]);
  return `
const files = new Map(${JSON.stringify(uris)});
let definition = JSON.parse(${JSON.stringify(JSON.stringify(definition))},
  (field, value) => (field === "image" || field === "font" ? (files.get(value) ?? value) : value));
${hotReload}
export const { ${Object.keys(definition).join(", ")} } = definition;
export default definition;
`;
}

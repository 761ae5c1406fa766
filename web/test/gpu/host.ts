// The common start of the tests of compiled effects.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { JSHandle, Page } from "playwright-core";
import { dist } from "../../tools/project.ts";
import { session } from "../pixels/hosts.ts";

export type Kit = typeof import("./kit.ts");

const { compileEffect }: typeof import("../../src/import/index.ts") = await import(
  pathToFileURL(join(dist, "import.js")).href
);

/** One red square that stands still for ever. */
export const square = {
  bursts: [{ time: 0, count: 1 }],
  lifetime: "forever",
  size: 20,
  color: "#ff0000",
  sprite: "square",
};

/** Compiles effects of one emitter each. The page's kit loads them by name. */
export async function provide(emitters: Record<string, object>, fields: object = {}): Promise<void> {
  for (const [name, emitter] of Object.entries(emitters)) {
    session.site.files.set(`/fx/${name}.js`, await compileEffect({ version: 1, ...fields, emitters: [emitter] }));
  }
}

export function kitOf(page: Page): Promise<JSHandle<Kit>> {
  return page.evaluateHandle((path): Promise<Kit> => import(path), "/web/test/gpu/kit.ts");
}

/** Compares the numbers that expected has. */
export function assertNear(actual: object, expected: Record<string, number>, within: number = 1): void {
  const off = Object.entries(expected).some(([key, want]) => !(Math.abs(Reflect.get(actual, key) - want) <= within));
  assert.ok(!off, `got ${JSON.stringify(actual)}, want ${JSON.stringify(expected)} within ${within}`);
}

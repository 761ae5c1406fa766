// The common start of the tests of the 2D hosts.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import type { JSHandle, Page } from "playwright-core";
import { launch } from "../browser.ts";

export { scene, together } from "./scenes.ts";

export type Kit = typeof import("./kit.ts");

export const session = await launch(["--js-flags=--expose-gc"]);
after(() => session.close());
afterEach(() => assert.deepEqual(session.errors.splice(0), []));

export function kitOf(page: Page): Promise<JSHandle<Kit>> {
  return page.evaluateHandle((path): Promise<Kit> => import(path), "/web/test/pixels/kit.ts");
}

export const page = await session.open();
export const kit = await kitOf(page);

/** The page's JavaScript heap in bytes and its event listeners, after collecting garbage. */
export async function footprint(page: Page): Promise<{ heap: number; listeners: number }> {
  const devtools = await page.context().newCDPSession(page);
  for (let i = 0; i < 3; i++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  return { heap: usedSize + backingStorageSize, listeners: jsEventListeners };
}

/** Checks that many rounds of creating and disposing leave the page as a few did. */
export async function assertNoLeak(rounds: number, run: (rounds: number) => Promise<unknown>): Promise<void> {
  await run(rounds / 2); // compiled code counts as heap too
  const before = await footprint(page);
  await run(rounds);
  const { heap, listeners } = await footprint(page);
  assert.equal(listeners, before.listeners);
  assert.ok(heap - before.heap < 400_000, `the heap grew by ${heap - before.heap} bytes`);
}

// The common start of the tests of the renderers on WebGPU.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import type { JSHandle, Page } from "playwright-core";
import { launch, softwareWebGPU } from "../browser.ts";

export const session = await launch(softwareWebGPU);
after(() => session.close());
afterEach(() => assert.deepEqual(session.errors.splice(0), []));

export const page = await session.open();
page.on("console", (message) => {
  const text = message.text();
  // three.js only warns of a missing attribute.
  if (message.type() === "warning" && text.startsWith("THREE.")) session.errors.push(text);
});

export function kitOf(page: Page): Promise<JSHandle<typeof import("./kit.ts")>> {
  return page.evaluateHandle((path): Promise<typeof import("./kit.ts")> => import(path), "/web/test/webgpu/kit.ts");
}

export const kit = await kitOf(page);

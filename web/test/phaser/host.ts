// The common start of the tests of motefx/phaser.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launch } from "../browser.ts";

export const session = await launch();
after(() => session.close());
afterEach(() => assert.deepEqual(session.errors.splice(0), []));

export const page = await session.open();

export type Kit = typeof import("./placings.ts");

export const kit = await page.evaluateHandle((path): Promise<Kit> => import(path), "/web/test/phaser/placings.ts");

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.ts";
import { testScenes } from "./pixels/compare.ts";
import { suites } from "./pixels/suites.ts";

const session = await launch();
after(() => session.close());
const page = await session.open();

testScenes("Chromium", () => page, suites);

test("the page reported no errors", () => assert.deepEqual(session.errors, []));

// Whole tasks in the editor, in Chromium, against the real command.
import { after, before, describe } from "node:test";
import { Bench } from "./lab/driver.ts";
import { dropTests } from "./lab/drops.ts";
import { editingTests } from "./lab/editing.ts";
import { fileTests } from "./lab/files.ts";
import { makingTests } from "./lab/making.ts";
import { showingTests } from "./lab/showing.ts";
import { stageTests } from "./lab/stage.ts";
import { workTests } from "./lab/work.ts";

const bench = new Bench();
before(() => bench.start());
after(() => bench.stop());

describe("editing", () => editingTests(bench));
describe("files", () => fileTests(bench));
describe("unsaved work", () => workTests(bench));
describe("drops", () => dropTests(bench));
describe("the stage", () => stageTests(bench));
describe("what it shows", () => showingTests(bench));
describe("making an effect", () => makingTests(bench));

// The manual's samples that import the package.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { root, run } from "../tools/project.ts";

const folder = mkdtempSync(join(tmpdir(), "mote-"));
after(() => rmSync(folder, { recursive: true }));

mkdirSync(join(folder, "node_modules"));
symlinkSync(root, join(folder, "node_modules/motefx"));
for (const name of ["three", "pixi.js", "phaser", "@types"]) {
  symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name));
}

const pages = ["", "docs", "docs/guides", "web"]
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(parent, name)))
  .filter((path) => path.endsWith(".md"));
const samples = pages.flatMap((page) =>
  [...readFileSync(join(root, page), "utf8").matchAll(/^```[jt]s\n([\s\S]*?)^```/gm)]
    .map(([, code], i) => ({ page, name: `${page.replace(/\W/g, "-")}-${i + 1}`, code }))
    .filter(({ code }) => /from "(motefx|pixi)/.test(code)),
);

/** What a sample may take for granted. */
const given = `
declare const world: import("motefx").World, fx: import("motefx").Effect;
declare const canvas: HTMLCanvasElement, button: HTMLElement, app: import("pixi.js").Application;
declare const scene: import("three").Scene, camera: import("three").PerspectiveCamera;
declare const renderer: import("three").WebGLRenderer;`;

test("the samples agree with the package's types", () => {
  writeFileSync(join(folder, "given.d.ts"), given);
  for (const { name, code } of samples) writeFileSync(join(folder, `${name}.mts`), code);
  const files = ["given.d.ts", ...samples.map(({ name }) => `${name}.mts`)];
  run("tsc", ["--noEmit", "--strict", "false", "--skipLibCheck", "--module", "preserve", ...files], folder);
});

test("those that need no page print what their comments say", () => {
  const plain = samples.filter(({ page, code }) => page === "docs/web.md" && !code.includes("document."));
  assert.ok(plain.length > 0);
  for (const { name, code } of plain) {
    writeFileSync(join(folder, `${name}.mjs`), code);
    const printed = [...code.matchAll(/console\.log\(.*; \/\/ (.*\n)/g)].map(([, line]) => line).join("");
    assert.equal(run("node", [`${name}.mjs`], folder), printed, name);
  }
});

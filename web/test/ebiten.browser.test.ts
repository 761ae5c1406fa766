// An Ebitengine game built for GOOS=js, which uses the Go library and none of the npm package.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root, run } from "../tools/project.ts";
import { launch } from "./browser.ts";

test("a Go game in a browser draws an image sprite and a text sprite", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "mote-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const game = join(folder, "game.wasm");
  // Without the optimiser it builds much sooner.
  const flags = ["-gcflags=all=-N -l -dwarf=false", "-ldflags=-s -w"];
  run("go", ["build", ...flags, "-o", game, "./web/test/ebiten"], root, { GOOS: "js", GOARCH: "wasm" });

  const session = await launch();
  t.after(() => session.close());
  session.site.files.set("/game.wasm", readFileSync(game));
  const page = await session.open();
  const log: string[] = [];
  page.on("console", (message) => log.push(message.text()));
  await page.addScriptTag({ path: join(run("go", ["env", "GOROOT"]).trim(), "lib/wasm/wasm_exec.js") });
  const pixels = await page.evaluate<number[]>(`(async () => {
    const go = new Go();
    await go.run((await WebAssembly.instantiateStreaming(fetch("/game.wasm"), go.importObject)).instance);
    return [...(globalThis.pixels ?? [])];
  })()`);
  assert.equal(pixels.length, 4 * 128 * 64, log.join("\n"));

  const expect = (what: string, x: number, y: number, want: number[]): void => {
    const got = pixels.slice(4 * (128 * y + x)).slice(0, 4);
    assert.ok(
      got.every((channel, i) => Math.abs(channel - want[i]) <= 4),
      `${what}: got ${got}, want ${want}`,
    );
  };
  expect("the lossy picture's black half", 32, 14, [0, 0, 0, 255]);
  expect("its orange half", 32, 50, [240, 120, 40, 255]);
  // A row above the bar of an H crosses two stems.
  const row = Array.from({ length: 64 }, (_, x) => (pixels[4 * (128 * 22 + 64 + x)] > 200 ? "#" : " ")).join("");
  assert.match(row, /^ +#+ +#+ +$/);
});

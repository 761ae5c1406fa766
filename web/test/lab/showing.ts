// The stage, the timeline and the exports show what a game and the commands would.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { root, run } from "../../tools/project.ts";
import { type Bench, eventually, type Lab } from "./driver.ts";

/** Opens an effect frozen, at full motion, and with the renderer that costs least here. */
export async function frozen(lab: Lab): Promise<Lab> {
  await lab.the("Reduced motion").uncheck();
  await lab.choose("Renderer", "Canvas 2D");
  await lab.page.locator("[data-renderer=canvas]").waitFor();
  return lab;
}

const active = async (lab: Lab): Promise<number> => {
  await lab.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  return Number(await lab.the("Active").textContent());
};

export function showingTests(bench: Bench): void {
  test("a seed gives the pattern that the commands give, and the graphs' labels fit a small window", async (t) => {
    const lab = await frozen(
      await bench.lab(t, bench.mote("presets", "fire"), { viewport: { width: 1100, height: 640 } }),
    );
    const counts = new Set<string>();
    for (const seed of ["1", "2", "77"]) {
      await lab.enter("Seed", seed);
      await lab.the("Timeline, in steps").fill("120");
      const count = String(JSON.parse(bench.mote("sim", "fire", "--json", "--seed", seed)).active);
      await lab.says("Active", count);
      counts.add(count);
    }
    assert.ok(counts.size > 1);
    for (const width of [900, 1100, 1280]) {
      await lab.page.setViewportSize({ width, height: 640 });
      const cut = await lab.page
        .locator(".graph :is(dt, dd)")
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
      assert.deepEqual(cut, [], `at ${width} pixels`);
    }
  });

  test("an effect that emits by distance keeps its particles through a scrub and an edit", async (t) => {
    const lab = await frozen(await bench.lab(t, { version: 1, emitters: [{ ratePerDistance: 0.1, lifetime: 100 }] }));
    // Half a turn of a circle with a radius of 100.
    await lab.the("Timeline, in steps").fill("60");
    await lab.says("Active", "31");
    await lab.enter("rate per distance", 0.2);
    await lab.says("Active", "62");

    await lab.press("Play");
    const [x, y] = await lab.middle("Stage");
    for (const dx of [250, -250, 250]) {
      await lab.page.mouse.move(x + dx, y + 100);
      await lab.page.waitForTimeout(150);
    }
    await lab.the("Stage").press(" ");
    const played = await active(lab);
    const circled = 0.2 * 100 * Math.PI * Number.parseFloat((await lab.the("Time").textContent()) ?? "");
    assert.ok(Math.abs(played - circled) > 20, `the pointer made ${played}, and the circle would make ${circled}`);
    await lab.enter("rate per distance", 0.4);
    await eventually(async () => assert.ok(Math.abs((await active(lab)) / played - 2) < 0.1));
  });

  test("the timeline shows when a child, a loop and a delayed emitter emit", async (t) => {
    const children = [{ on: "death", emitter: "child" }];
    const emitters = [
      { rate: 60, duration: 0.5, lifetime: 1, children },
      { name: "child", rate: 500, lifetime: 0.5 },
      { rate: 60, delay: 1, duration: 1, lifetime: 0.2 },
      { bursts: [{ time: 0.5, count: 3 }], duration: 2, loop: true, lifetime: 0.2 },
    ];
    const lab = await frozen(await bench.lab(t, { version: 1, emitters }));
    const seconds = Number(await lab.the("Timeline, in steps").getAttribute("max")) / 60;
    const spans = (kind: string): Promise<string[]> =>
      lab.page.locator(".lane").evaluateAll(
        (lanes, { kind, seconds }) =>
          lanes.map((lane) =>
            [...lane.querySelectorAll<HTMLElement>(kind)]
              .map(({ style }) => [Number.parseFloat(style.left), Number.parseFloat(style.width)])
              .map(([left, width]) => [left, left + width].map((at) => ((at * seconds) / 100).toFixed(1)).join("-"))
              .join(" "),
          ),
        { kind, seconds },
      );
    await eventually(async () => {
      assert.deepEqual(await spans(".emitting"), ["0.0-0.5", "1.0-1.5", "1.0-2.0", "0.5-0.5 2.5-2.5"]);
      assert.deepEqual(await spans(".living"), ["0.0-1.5", "1.0-2.0", "1.0-2.2", "0.5-0.7 2.5-2.7"]);
    });
  });

  test("a sheet has the stage's emitters, seed and motion, and comes with its notes", async (t) => {
    const dots = { name: "dots", rate: 30, duration: 0.2, lifetime: 0.1, spread: 360, speed: 90, blend: "add" };
    const wake = { name: "wake", ratePerDistance: 0.2, duration: 0.2, lifetime: 0.1 };
    const lab = await frozen(await bench.lab(t, { version: 1, emitters: [dots, wake] }));
    const sheet = async (): Promise<Buffer> => {
      await lab.press("Export");
      const zip = await lab.download("Export sheet");
      await lab.says("Sprite sheet result", /draw them at 30 a second/);
      await lab.page.keyboard.press("Escape");
      return unzipped(zip);
    };
    const baked = (emitters: object[], ...flags: string[]): Buffer => {
      const [file, out] = [join(lab.folder, "own.mote.json"), join(lab.folder, "own.png")];
      writeFileSync(file, JSON.stringify({ version: 1, emitters }));
      bench.mote("bake", file, "-o", out, "--seed", "5", ...flags);
      return readFileSync(out);
    };
    await lab.enter("Seed", 5);
    const circling = await sheet();
    await lab.says("Sprite sheet result", /blend "normal".*exact on black only/s);
    await lab.press("Handles");
    const resting = await sheet();
    assert.ok(resting.equals(baked([dots, wake], "--move", "0,0")) && !resting.equals(circling));
    await lab.press("Circle");
    await lab.press("Solo dots");
    assert.ok(!(await sheet()).equals(circling));
    await lab.press("Handles");
    assert.ok((await sheet()).equals(baked([dots])));
    await lab.says("Sprite sheet result", /blend "add"\.$/);
  });

  test("the programs in Export run from the folder where the lab was started", async (t) => {
    const effect = { version: 1, dimensions: 3, emitters: [{ bursts: [{ count: 15 }], sprite: { image: "dot.png" } }] };
    const file = "art 1/my 'fx' #1.mote.json";
    const lab = await bench.lab(t, { ...effect, emitters: [{}] }, {}, file);
    writeFileSync(join(lab.folder, "art 1/dot.png"), bench.picture("#fff"));
    writeFileSync(join(lab.folder, file), JSON.stringify(effect));
    await lab.press("Export");
    const [go, script] = [join(lab.folder, "main.go"), join(lab.folder, "main.mjs")];
    writeFileSync(go, (await lab.the("Go code").textContent()) ?? "");
    writeFileSync(script, (await lab.the("JavaScript code").textContent()) ?? "");
    run("go", ["build", "-o", join(lab.folder, "game"), go], root);
    assert.equal(run(join(lab.folder, "game"), [], lab.folder), "15 particles\n");
    mkdirSync(join(lab.folder, "node_modules"));
    symlinkSync(root, join(lab.folder, "node_modules/motefx"));
    assert.equal(run(process.execPath, [script], lab.folder), "15 particles\n");
  });
}

/** Returns the first file of a ZIP archive. */
function unzipped(zip: Buffer): Buffer {
  return inflateRawSync(zip.subarray(30 + zip.readUInt16LE(26) + zip.readUInt16LE(28)));
}

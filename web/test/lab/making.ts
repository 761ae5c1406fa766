// Buttons leave an effect that plays, and beams, arcs, targets and floors have handles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "motefx";
import { type Bench, eventually, type Lab } from "./driver.ts";
import { frozen } from "./showing.ts";

const options = (lab: Lab, label: string): Promise<string[]> => lab.the(label).locator("option").allTextContents();

/** Drags a handle to a point of a 2D effect, given where the origin is shown. */
async function dragTo(lab: Lab, name: string, [x, y]: number[], origin: number[], zoom: number): Promise<void> {
  const from = await lab.middle(`${name} handle`);
  await lab.drag(`${name} handle`, origin[0] + zoom * x - from[0], origin[1] + zoom * y - from[1]);
}

const zoomOf = async (lab: Lab): Promise<number> =>
  Number.parseFloat((await lab.the("Zoom").textContent()) ?? "") / 100;

function near(got: number[], wanted: number[], slack: number = 3): void {
  assert.ok(
    got.length === wanted.length && got.every((part, index) => Math.abs(part - wanted[index]) <= slack),
    `got ${got}, not ${wanted}`,
  );
}

export function makingTests(bench: Bench): void {
  test("ordinary buttons leave an effect that plays", async (t) => {
    const emitter = { rate: 60, size: 20, gravity: [0, 300], scaleBy: { rate: "power" } };
    const lab = await frozen(await bench.lab(t, { version: 1, parameters: { power: 1 }, emitters: [emitter] }));
    assert.ok(!(await options(lab, "mesh type")).includes("cube"));
    await lab.press("Add to children");
    await lab.choose("sprite source", "image");
    await lab.the("sprite image").waitFor();
    await lab.press("More Emission fields");
    await lab.the("loop").check();
    await lab.says("Messages", /duration is now 1/);
    await lab.press("Undo");
    assert.equal(await lab.the("loop").isChecked(), false);
    await lab.press("More Birth fields");
    await lab.press("Add lifetime over shape");
    await lab.says("Messages", /cannot have that.*needs a shape other than "point"/);

    await lab.press("Whole effect");
    await lab.the("parameter 1 name").fill("heat");
    await lab.press("Add to parameters");
    await lab.choose("dimensions", "3D");
    const { parameters, emitters } = await lab.save();
    assert.deepEqual(parameters, { heat: 1, amount1: 1 });
    assert.deepEqual(emitters[0], {
      ...{ rate: 60, size: 0.2, gravity: [0, -3, 0], scaleBy: { rate: "heat" } },
      children: [{ on: "death", emitter: "child" }],
    });
    await lab.press("child");
    assert.ok(!(await options(lab, "shape type")).includes("view"));
    await lab.press("Delete emitter");
    await lab.press("Delete emitter");
    await lab.the("Timeline, in steps").fill("30");
    await lab.says("Active", "30");
    await lab.says("Problems", "");
  });

  test("mix is offered only where each particle can have its own", async (t) => {
    const [curve, gradient] = JSON.parse('[[[0, 1], [1, 0]], [[0, "#fff"], [1, "#000"]]]');
    const mesh = {
      type: "cylinder",
      profile: curve,
      colorAround: gradient,
      colorAcross: gradient,
      depthOverLife: curve,
    };
    const trail = { widthOverLength: curve, material: { gradient } };
    const lab = await bench.lab(t, { version: 1, emitters: [{ rate: 1, mesh, material: { gradient }, trail }] });
    await lab.the("trail material gradient smooth").waitFor();
    const offered = await lab.page
      .locator(".chip", { hasText: "mix" })
      .evaluateAll((all) => all.map((chip) => chip.ariaLabel));
    assert.deepEqual(offered, ["mesh depth over life mix", "trail width over length mix"]);
    for (const label of offered) await lab.press(String(label));
    const [saved] = (await lab.save()).emitters;
    assert.deepEqual([saved.mesh.depthOverLife.or, saved.trail.widthOverLength.or], [curve, curve]);
  });

  test("a stream of particles becomes one beam, and a slow one keeps its rate", async (t) => {
    const emitters = [
      { name: "stream", rate: 60, trail: {} },
      { name: "slow", rate: 2, trail: {} },
    ];
    const lab = await frozen(await bench.lab(t, { version: 1, emitters }));
    await lab.choose("trail follow", "beam");
    await lab.says("Messages", /keeps one alive/);
    await lab.press("slow");
    await lab.choose("trail follow", "beam");
    const trail = { follow: "beam" };
    assert.deepEqual((await lab.save()).emitters, [
      { name: "stream", minParticles: 1, trail },
      { name: "slow", rate: 2, trail },
    ]);
    await lab.press("Undo");
    await lab.press("Undo");
    assert.deepEqual((await lab.save()).emitters, emitters);
  });

  test("the manual's first effect has stars that keep their shape", async (t) => {
    const lab = await bench.lab(t, bench.mote("presets", "fire"));
    await lab.press("Add emitter");
    await lab.enter("rate", 15);
    await lab.press("sprite star");
    await lab.press("Add size over life");
    const world = await createWorld();
    t.after(() => world.dispose());
    world.play(await world.load({ version: 1, emitters: (await lab.save()).emitters.slice(-1) })).seek(1);
    const [{ length, width, height }] = world.batches();
    assert.ok(length >= 14);
    assert.deepEqual(width.slice(0, length), (height ?? width).slice(0, length));
  });

  test("the click that ends a rename counts, and solo and mute stay", async (t) => {
    const emitters = [1, 10, 100].map((count) => ({ name: `e${count}`, bursts: [{ count }], lifetime: 9 }));
    const lab = await frozen(await bench.lab(t, { version: 1, emitters }));
    await lab.press("Mute e1");
    await lab.the("name").fill("first");
    await lab.press("e10");
    assert.equal(await lab.the("name").inputValue(), "e10");
    await lab.says("Active", "110");
    await lab.the("name").fill("second");
    await lab.press("Solo e10");
    await lab.says("Active", "10");
    await lab.enter("name", "third");
    await lab.says("Active", "10");
    assert.equal(await lab.the("Solo third").getAttribute("aria-pressed"), "true");
  });

  test("handles set a beam's ends and curve, an arc, a mesh and a collider", async (t) => {
    const once = { bursts: [{ count: 1 }], lifetime: "forever" };
    const emitters = [
      { ...once, name: "core", trail: { follow: "beam", end: [600, 0] } },
      { ...once, name: "glow", trail: { follow: "beam" } },
      { ...once, name: "fan", shape: { type: "ring", radius: 80 }, colliders: [{ type: "plane", point: [0, 150] }] },
      { ...once, name: "crescent", size: 200, mesh: "arc" },
    ];
    const lab = await frozen(await bench.lab(t, { version: 1, emitters }));
    await lab.press("Handles");
    await lab.press("glow");
    const [origin, zoom] = [await lab.middle("offset handle"), await zoomOf(lab)];
    const stage = (await lab.the("Stage").boundingBox()) as DOMRect;
    assert.ok((await lab.middle("end handle"))[0] < stage.x + stage.width, "the view holds the whole beam");
    const drag = (name: string, ...to: number[]): Promise<void> => dragTo(lab, name, to, origin, zoom);
    await drag("end", 400, -100);
    await drag("beam curve", 200, 0);
    await drag("offset", -50, 0);
    await lab.press("fan");
    await drag("shape arc", 0, 120);
    await drag("shape arc start", 0, -150);
    await drag("collider 1", 100, 110);
    await lab.press("crescent");
    await drag("mesh angle", 70, 70);
    await drag("mesh inner radius", 80, 0);
    const [core, glow, fan, slash] = (await lab.save()).emitters;
    near([...core.trail.end, ...glow.trail.curve, ...glow.offset], [400, -100, 0, 50, -50, 0], 5);
    near([fan.shape.arc, fan.shape.arcStart, ...fan.colliders[0].point], [90, -90, 0, 110]);
    near([slash.mesh.angle, 100 * slash.mesh.innerRadius], [90, 80]);
  });

  test("the stage swings a blade, and gives a target and a floor to the effects that need them", async (t) => {
    const dot = { bursts: [{ count: 1 }], lifetime: 3, size: 40, sprite: "square" };
    const flier = { ...dot, color: "#f00", targets: { duration: 0.2, arrive: "hold" } };
    const children = [{ on: "collision", emitter: "splat", alignToSurface: true }];
    const drop = { ...dot, size: 1, direction: 90, speed: 300, collidesWith: ["ground"], children };
    const lab = await frozen(
      await bench.lab(t, { version: 1, emitters: [flier, drop, { ...dot, name: "splat", color: "#0f0" }] }),
    );
    const shows = (at: number[], color: number[]): Promise<void> =>
      eventually(async () => near(await lab.pixel([at[0], at[1]]), color));
    await lab.the("Timeline, in steps").fill("60");
    await lab.press("Fit the view");
    await lab.drag("target handle", -40, 30);
    const [x, y] = await lab.middle("target handle");
    await shows([x + 12, y + 12], [255, 0, 0]);
    await lab.drag("floor handle", 0, -20);
    const floor = await lab.middle("floor handle");
    const splat = [floor[0] - 150, floor[1] - 8];
    await shows(splat, [0, 255, 0]);
    await lab.the("Floor").uncheck();
    await shows(splat, [12, 13, 18]);

    const trail = { follow: "instance", facing: "axis", smooth: true, sprite: "square" };
    const blade = { rate: 120, offset: [100, 0], lifetime: 0.5, size: 40, color: "#00f", trail };
    await lab.drop(lab.the("Stage"), { "blade.mote.json": JSON.stringify({ version: 1, emitters: [blade] }) });
    await lab.the("target handle").waitFor({ state: "detached" });
    await lab.press("Handles");
    const [[tipX, tipY], zoom] = [await lab.middle("offset handle"), await zoomOf(lab)];
    await lab.press("Follow");
    await lab.the("Timeline, in steps").fill("15");
    await shows([tipX - 29 * zoom, tipY + 71 * zoom], [0, 0, 255]);
  });
}

// A game's own shaders, in each renderer that takes them. The expected pixels follow from the shaders' text.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Job } from "./pixels/shader-kit.ts";
import { page, session } from "./webgpu/host.ts";

const kit = await page.evaluateHandle(
  (path): Promise<typeof import("./pixels/shader-kit.ts")> => import(path),
  "/web/test/pixels/shader-kit.ts",
);

function assertPixel(pixel: number[], expected: number[], within: number = 2): void {
  const isNear = expected.every((level, k) => Math.abs(pixel[k] - 255 * level) <= within);
  assert.ok(isNear, `got ${pixel}, want ${expected.map((level) => Math.round(255 * level))}`);
}

/** Shows one of the things that a shader is given, as the uniform part chooses. */
const inputs = `uniform int part;
uniform mat2 turn;
uniform vec2 pairs[2];
uniform bool on;
uniform sampler2D picture;
vec4 shade(Surface s) {
  if (part == 0) return vec4(s.age, s.custom, s.random, 1);
  if (part == 1) return vec4(s.uv, s.position.x / UNIT, 1);
  if (part == 2) return vec4(s.color.r, s.texel.g, s.result.b, 1);
  if (part == 3) return vec4(turn * pairs[1], on, 1);
  return texture(picture, s.uv) * sampleSprite(vec2(.5));
}`;

for (const host of ["webgl", "pixi", "phaser", "three", "pixiWebGPU", "threeWebGPU", "threeForceWebGL"] as const) {
  const play = (job: Omit<Job, "host">) => kit.evaluate((k, job) => k.play(job), { host, ...job });

  test(`${host}: a shader gets the particle's values and the game's uniforms`, async () => {
    const { pixels, random } = await play({
      source: inputs.replace("UNIT", host.startsWith("three") ? "1." : "100."),
      frames: [0, 1, 2, 3, 4].map((part) => ({ part, turn: [0, 1, 1, 0], pairs: [0, 0, 0.25, 0.75], on: true })),
      at: [20, -10],
    });
    assertPixel(pixels[0], [0.5, 0.2 + 0.8 * 0.25, random], 6); // the picture may be a step behind the clock
    assertPixel(pixels[1], [0.5 + 20.5 / 100, 0.5 - 9.5 / 100, 20.5 / 100]);
    assertPixel(pixels[2], [0x80 / 255, 1, 0x40 / 255]);
    assertPixel(pixels[3], [0.75, 0.25, 1]);
    assertPixel(pixels[4], [0, 1, 1]);
  });

  test(`${host}: behind reads the target, in pixels to the right and down`, async () => {
    const source = "uniform vec2 push;\nvec4 shade(Surface s) { return behind(push); }";
    const frames = [{ push: [0, 0] }, { push: [30, 20] }, { push: [30, -20] }, { push: [-30, 20] }];
    for (const offscreen of [false, true]) {
      const { pixels } = await play({ source, frames, marker: [30, 20], offscreen });
      for (const [i, pixel] of pixels.entries()) assertPixel(pixel, i === 1 ? [1, 0.4, 0.2] : [0, 0, 0]);
    }
  });

  test(`${host}: a ribbon takes a shader too`, async () => {
    const source = "vec4 shade(Surface s) { return vec4(s.uv.y, s.age, 1, 1); }";
    assertPixel((await play({ source, frames: [{}], ribbon: true })).pixels[0], [0.5, 0.5, 1], 6);
  });

  test(`${host}: without its shader, an emitter has the usual shading`, async () => {
    assertPixel((await play({ frames: [{}] })).pixels[0], [0x80 / 255, 1, 0x40 / 255]);
  });

  test(`${host}: a shader that does not compile is reported once with its line, and the frames go on`, async () => {
    const { pixels } = await play({
      source: `vec4 shade(Surface s) {\n// for ${host}\n  return glow;\n}`,
      frames: [{}, {}, {}],
      fails: true,
    });
    assertPixel(pixels[2], [0x80 / 255, 1, 0x40 / 255]);
    const errors = session.errors.splice(0).filter((error) => !error.startsWith("THREE."));
    assert.equal(errors.length, 1);
    const cause = /Web/.test(host)
      ? "line 3: WebGPU cannot take the unknown name glow"
      : "ERROR: 0:3: 'glow' : undeclared";
    assert.ok(errors[0].startsWith(`mote: the shader "own" did not compile: ${cause}`), errors[0]);
  });

  if (host.startsWith("three")) continue;
  test(`${host}: a uniform with the wrong kind of value is reported once`, async () => {
    const source = "uniform vec3 tone;\nvec4 shade(Surface s) { return vec4(tone, 1); }";
    const { pixels } = await play({ source, frames: [{ tone: { x: 1 } }, { tone: [1, 1] }, { tone: [1, 0, 1] }] });
    assertPixel(pixels[2], [1, 0, 1]);
    assert.deepEqual(session.errors.splice(0), ['mote: the shader "own" needs an array of 3 numbers for tone']);
  });
}

test("the option shaders is checked", async () => {
  const messages = await kit.evaluate((k) => {
    const gl = k.canvasOf(1, 1).getContext("webgl2") as WebGL2RenderingContext;
    const mistakes = ["vec4 shade", {}, { source: "", uniform: {} }];
    return mistakes.map((haze) => k.thrown(() => new k.WebGLRenderer(gl, { shaders: { haze } as never })));
  });
  assert.deepEqual(messages, [
    'mote: shaders.haze must be an object, got "vec4 shade"',
    "mote: shaders.haze.source must be a string, got undefined",
    'mote: shaders.haze has no field "uniform"; did you mean "uniforms"?',
  ]);
});

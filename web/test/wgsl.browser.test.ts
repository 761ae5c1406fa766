// The translator from GLSL to WGSL. What WebGL 2 draws with the same shader is the expected result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { preprocess, translate } from "../src/wgsl/index.ts";
import type { Job } from "./pixels/shader-kit.ts";
import { page } from "./webgpu/host.ts";

const kit = await page.evaluateHandle(
  (path): Promise<typeof import("./pixels/shader-kit.ts")> => import(path),
  "/web/test/pixels/shader-kit.ts",
);

const source = `precision highp float;
#define HALF .5
#define QUARTER (HALF * HALF) /* a comment
over two lines */
uniform int part;
uniform vec4 table[2];
uniform mat3 basis;
uniform ivec2 cell;
const float third = 1. / 3.;
struct Ray { vec3 from, target; float type; };
float total = .125;

void add(in float x) { x *= HALF; total += x; }
vec3 along(Ray ray) { return mix(ray.from, ray.target, ray.type); }

// Hosts' own shaders have these names too.
const float PI = 3.14159;
float rand(vec2 p) { return fract(p.x * PI + p.y); }
float saturate(float x) { return clamp(x, 0., 1.); }

const int taps = 2;
uniform vec2 offsets[taps];
float fold(float);
vec2 fold(vec2 p) { return vec2(fold(p.x), fold(p.y + .1)); }
float fold(float x) { return abs(x - .5); }
void halve(inout float x) { x *= .5; }
bool split(vec2 p, out float x, inout vec2 rest) { x = p.x; halve(x); rest.yx += p * .25; return true; }

vec3 pick(vec2 uv) {
  vec3 c = vec3(uv, third);
  if (part == 7) return vec3(fold(uv + offsets[1]), saturate(rand(uv)));
  if (part == 8) {
    float x;
    vec2 rest = vec2(.1, .3);
    if (split(uv, x, rest)) do x += .125; while (x < .6);
    for (;;) break;
    return vec3(x, rest);
  }
#if (defined HALF || 0) && 0
  none of this
#elif __VERSION__ >= 100 * (1 + 2) && !(0 || 1 == 2)
  if (part == 9) return abs(refract(normalize(c), faceforward(c.zxy, c, c), .5)) * vec3(not(bvec3(0, 0, 1)));
#endif
  if (part == 0) {
    c.zx = c.xy * QUARTER;
    c.gb += .25;
    return c.stp;
  } else if (part == 1) {
    for (int i = 0; i < 9; ++i) {
      if (i % 2 == 1) continue; else if (i > 4) break;
      add(float(i) / 8.);
    }
    int n = 0;
    while (n < 100) n += n + 3;
    return vec3(total, n >> 2 & 15, 1 << cell.y | cell.x ^ 1) / vec3(1, 16, 16);
  }
  if (part == 2) return vec3(mod(-uv.x, .4), atan(uv.y, -uv.x) / 4., 1. - - uv.x * -.5 - .1 - .2);
  if (part == 3) return smoothstep(0., 1., clamp(basis * c, .1, .9)) * step(.2, c) + max(c * basis, .3) / 8.;
  if (part == 4) return vec3(inverse(mat2(table[1])) * uv, (mat2(basis) * mat2(HALF))[1].x);
  if (part == 5) return mix(c, vec3(table[cell.x - 2]), lessThan(c, vec3(.45)));
#if defined(HALF) && !defined(WHOLE) || 0
  bool same = c.xy == uv && !(c != c.xyz) ^^ any(equal(cell, ivec2(0)));
#elif 1
  no such code
#else
  nor this
#endif
  return same ? part > 6 ? c : along(Ray(c, vec3(0x10u) / 2e1, .75)) : vec3(0);
}

vec4 shade(Surface s) { return vec4(pick(s.uv), 1); }`;

test("a shader draws on WebGPU and in three.js what it draws on WebGL", async () => {
  const uniforms = {
    table: [0.9, 0.1, 0.6, 1, 2, 0.5, -1, 3],
    basis: [0.5, 0.1, 0, 0.6, 0.2, 0.3, 0, 0.4, 0.7],
    cell: [2, 3],
    offsets: [0, 0, 0.2, -0.1],
  };
  const frames = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((part) => ({ part, ...uniforms }));
  const play = async (host: Job["host"]) =>
    (await kit.evaluate((k, job) => k.play(job), { host, source, frames, at: [20, -10] as [number, number] })).pixels;
  const expected = await play("webgl");
  assert.equal(new Set(expected.map(String)).size, frames.length);
  for (const host of ["pixiWebGPU", "threeWebGPU", "threeForceWebGL", "three"] as const) {
    for (const [part, pixel] of (await play(host)).entries()) {
      const isClose = pixel.every((level, k) => Math.abs(level - expected[part][k]) <= 2);
      assert.ok(isClose, `${host}, part ${part}: got ${pixel}, want ${expected[part]}`);
    }
  }
});

test("what cannot be translated is named, with its line", () => {
  const faults = {
    "void f(out float x) {}\nvoid g(vec2 p) { f(p.x); }":
      "line 2: WebGPU cannot take an out argument that is not a whole local variable",
    "void f() {}\n\nvoid g() { f(1); }": "line 3: WebGPU cannot take the function f(int)",
    "#if 1 << 2\n#endif": 'WebGPU cannot take the condition "1 << 2"',
    "void f() {\n  float x = 1;\n}": "line 2: WebGPU cannot take int in place of float",
    "\n#line 1\nvec2 f() { return vec2(1) * vec3(1); }": "line 1: WebGPU cannot take vec2 * vec3",
    "bool f() { return isnan(1.); }": "line 1: WebGPU cannot take the function isnan(float)",
    "#define twice(x) x * 2.": "WebGPU cannot take the macro twice, which has parameters",
    "void f() { if (true) {": "line 1: WebGPU cannot take the end",
  };
  for (const [glsl, message] of Object.entries(faults)) assert.throws(() => translate(preprocess(glsl)), { message });
});

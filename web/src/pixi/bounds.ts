import type { Bounds } from "pixi.js";
import { meshVertex } from "../draw/meshes.ts";
import { Projection } from "../draw/projection.ts";
import { frameHeight, frameWidth, type Size } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";

const identity = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
const projection = new Projection();
const pixel = new Float64Array(2);

/** Widens bounds to hold a batch, however its sprites are turned. picture is the size of the host's, if any. */
export function addBatch(bounds: Bounds, batch: Batch, picture: Size): void {
  const { floats, words, at, material } = batch;
  const { sheet, native } = material;
  // A mitre or a cube's corner lies at most a width away.
  const isSprite = material.kind === "sprites";
  const [reachX, reachY] = material.anchor.map((anchor) => Math.abs(anchor - 0.5) + 0.5);
  let meshReach = 0;
  const vertices = material.geometry?.vertices ?? [];
  for (let n = 0; n < vertices.length; n += meshVertex.size) {
    meshReach = Math.max(meshReach, Math.sqrt(vertices[n] ** 2 + vertices[n + 1] ** 2 + vertices[n + 2] ** 2));
  }
  projection.set(batch.view, identity, 0, 0);
  for (let i = 0; i < batch.length; i++) {
    const x = floats[at.x + i];
    const y = floats[at.y + i];
    const z = at.z && floats[at.z + i];
    if (!floats[at.width + i] || !projection.project(x, y, z, pixel, 0)) continue;
    const frame = at.frame ? words[at.frame + i] : batch.firstFrame;
    const frameW = sheet ? frameWidth(sheet, frame, picture) : 1;
    const frameH = sheet ? frameHeight(sheet, frame, picture) : 1;
    const w = floats[at.width + i] * (native ? frameW : 1);
    const h = at.height ? floats[at.height + i] * (native ? frameH : 1) : (w * frameH) / frameW;
    let reach = isSprite ? Math.sqrt((w * reachX) ** 2 + (h * reachY) ** 2) : Math.abs(w);
    if (at.depth) reach = meshReach * Math.max(reach, h, floats[at.depth + i]);
    const radius = reach * projection.pixels(x, y, z) + 1;
    bounds.addFrame(pixel[0] - radius, pixel[1] - radius, pixel[0] + radius, pixel[1] + radius);
  }
}

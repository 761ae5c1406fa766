import { type Projection, setAxes } from "../draw/projection.ts";
import { coarsestLevel, frameHeight, frameWidth, pickLevel, type Size } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";
import type { TrimmedFrame, TrimmedFrames } from "./frames.ts";
import { quad } from "./quads.ts";

/**
 * A sprite's place on the canvas: x and y of its position, of its right direction and of its down direction, and then
 * the pixels that a world unit spans there. The directions have length 1 unless perspective shortens them.
 */
const basis = new Float64Array(7);
const axes = new Float64Array(9);

export function drawSprites(
  batch: Batch,
  projection: Projection,
  frames: TrimmedFrames,
  out: { readonly next: Float64Array; add(trimmed: TrimmedFrame, row: number): void },
  canvas: Size,
  snap: boolean,
): void {
  const { floats, words, at, material, length } = batch;
  const { matrix: m, flat } = projection;
  const { next } = out;
  const { width: right, height: bottom } = canvas;
  const coarsest = coarsestLevel(material);
  const anchorX = material.anchor[0];
  const anchorY = material.anchor[1];
  const reach = Math.max(Math.abs(anchorX - 0.5), Math.abs(anchorY - 0.5)) + 0.5;
  for (let k = 0; k < 4; k++) basis[2 + k] = m[k < 2 ? k : k + 2] / projection.focal;
  basis[6] = projection.focal;
  next[quad.from] = -1;
  next[quad.to] = 2;

  for (let i = 0; i < length; i++) {
    if (flat) {
      basis[0] = m[0] * floats[at.x + i] + m[4] * floats[at.y + i] + m[12];
      basis[1] = m[1] * floats[at.x + i] + m[5] * floats[at.y + i] + m[13];
    } else if (!setBasis3D(batch, projection, i)) continue;
    const frame = at.frame ? words[at.frame + i] | 0 : batch.firstFrame;
    const frameW = frameWidth(frames.sheet, frame, frames.pixels);
    const frameH = frameHeight(frames.sheet, frame, frames.pixels);
    let w = floats[at.width + i] * basis[6] * (material.native ? frameW : 1);
    let h = at.height
      ? floats[at.height + i] * basis[6] * (material.native ? frameH : 1)
      : (Math.abs(w) * frameH) / frameW;
    if (!(Math.max(Math.abs(w), Math.abs(h)) >= 0.5)) continue;
    const fade = (Math.min(Math.abs(w), 1) * Math.min(Math.abs(h), 1)) / 255;
    if (Math.abs(w) < 1) w = w < 0 ? -1 : 1;
    if (Math.abs(h) < 1) h = h < 0 ? -1 : 1;

    let x = basis[0];
    let y = basis[1];
    if (snap && flat) {
      x = Math.floor(x - anchorX * w + 0.5) + anchorX * w;
      y = Math.floor(y - anchorY * h + 0.5) + anchorY * h;
    }
    const cos = at.rotation ? Math.cos(floats[at.rotation + i]) : 1;
    const sin = at.rotation ? Math.sin(floats[at.rotation + i]) : 0;
    const acrossX = (basis[2] * cos + basis[4] * sin) * w;
    const acrossY = (basis[3] * cos + basis[5] * sin) * w;
    const downX = (basis[4] * cos - basis[2] * sin) * h;
    const downY = (basis[5] * cos - basis[3] * sin) * h;
    const reachX = (Math.abs(acrossX) + Math.abs(downX)) * reach;
    const reachY = (Math.abs(acrossY) + Math.abs(downY)) * reach;
    if (!(x + reachX > 0 && y + reachY > 0 && x - reachX < right && y - reachY < bottom)) continue;

    next[quad.across] = acrossX;
    next[quad.across + 1] = acrossY;
    next[quad.down] = downX;
    next[quad.down + 1] = downY;
    next[quad.corner] = x - anchorX * acrossX - anchorY * downX;
    next[quad.corner + 1] = y - anchorX * acrossY - anchorY * downY;
    const color = words[at.color + i] | 0;
    for (let k = 0; k < 4; k++) next[quad.color + k] = ((color >> (8 * k)) & 255) * fade;
    const texels = Math.max(frameW / Math.abs(w), frameH / Math.abs(h));
    out.add(frames.get(frame, pickLevel(texels, batch.view.detail, coarsest)), i);
  }
}

/** Sets basis for a 3D sprite, with the perspective at its centre. Returns false if its depth is out of view. */
function setBasis3D({ floats, at, material }: Batch, projection: Projection, i: number): boolean {
  const x = floats[at.x + i];
  const y = floats[at.y + i];
  const z = floats[at.z + i];
  if (!projection.project(x, y, z, basis, 0)) return false;
  // The sprite's right goes to axes[0], and its down to axes[6].
  if (material.facing === "plane") {
    setAxes(axes, floats[at.turnX + i], floats[at.turnY + i], floats[at.turnZ + i], floats[at.turnW + i]);
  } else {
    const onAxis = material.facing === "axis";
    axes[3] = projection.eye[0] - x;
    axes[4] = projection.eye[1] - y;
    axes[5] = projection.eye[2] - z;
    axes[6] = onAxis ? -floats[at.turnX + i] : 0;
    axes[7] = onAxis ? -floats[at.turnY + i] : -1;
    axes[8] = onAxis ? -floats[at.turnZ + i] : 0;
    if (!cross(0, 3, 6)) for (let k = 0; k < 3; k++) axes[k] = projection.axes[k];
    if (!onAxis) cross(6, 0, 3);
  }
  const m = projection.matrix;
  for (let k = 0; k < 4; k++) {
    const row = k & 1;
    let pixels = 0;
    for (let n = 0; n < 3; n++) pixels += (m[4 * n + row] - basis[row] * m[4 * n + 3]) * axes[(k < 2 ? 0 : 6) + n];
    basis[2 + k] = pixels / projection.focal;
  }
  basis[6] = projection.pixels(x, y, z);
  return true;
}

/** Writes the unit cross product of two of axes' vectors as a third, and reports whether there is one. */
function cross(to: number, a: number, b: number): boolean {
  const x = axes[a + 1] * axes[b + 2] - axes[a + 2] * axes[b + 1];
  const y = axes[a + 2] * axes[b] - axes[a] * axes[b + 2];
  const z = axes[a] * axes[b + 1] - axes[a + 1] * axes[b];
  const length = Math.sqrt(x * x + y * y + z * z);
  axes[to] = x / length;
  axes[to + 1] = y / length;
  axes[to + 2] = z / length;
  return length > 1e-6;
}

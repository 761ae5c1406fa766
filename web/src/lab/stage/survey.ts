import type { Batch } from "../../index.ts";
import { emittersOf, fillsView } from "../model/emitters.ts";
import { type Loaded, Playback, step } from "./playback.ts";
import type { Settings } from "./settings.ts";
import type { Vec } from "./vector.ts";
import { View } from "./view.ts";

const moments = 24;
const samplesEach = 200;

/** Returns the least and the greatest coordinate, on each axis, of what one entry of a batch shows. */
function extentOf({ x, y, z, width, height, material }: Batch, i: number, is3D: boolean): number[][] {
  // A sprite's edges are mostly clear.
  const share = material.kind === "sprites" ? 1 / 3 : 1 / 2;
  const across = Math.abs(width[i]);
  const tall = material.kind === "ribbons" ? across : Math.abs(height?.[i] ?? across);
  const middle = y[i] + (0.5 - material.anchor[1]) * (material.kind === "ribbons" ? 0 : is3D ? -tall : tall);
  const around = (at: number, size: number): number[] => [at - share * size, at + share * size];
  return [around(x[i], across), around(middle, tall), around(z?.[i] ?? 0, is3D ? across : 0)];
}

/**
 * Plays an effect, and returns a box that holds the origin, the game's target and floor, and all but the
 * outliers of the particles. With it come the width of the widest particle, and the time when the effect is fullest.
 */
export function survey(
  loaded: Loaded,
  settings: Settings,
  seconds: number,
): { low: Vec; high: Vec; widest: number; fullest: number } {
  const { world, source } = loaded;
  const playback = new Playback(loaded, settings, new View());
  world.setView({});
  // A few ribbons or meshes can matter as much as a cloud of sprites, so each kind has its own outliers.
  const edges: Record<string, number[][]> = { sprites: [[], [], []], ribbons: [[], [], []], meshes: [[], [], []] };
  let widest = 0;
  let best = { active: 0, time: 0 };
  for (let moment = 1; moment <= moments; moment++) {
    while (playback.time < (seconds * moment) / (moments + 1)) playback.advance(step);
    const { active } = world.stats();
    if (active > best.active) best = { active, time: playback.time };
    for (const batch of world.batches()) {
      const stride = Math.ceil((batch.material.kind === "sprites" ? active : batch.length) / samplesEach) || 1;
      for (let i = 0; i < batch.length; i += stride) {
        widest = Math.max(widest, Math.abs(batch.width[i]));
        for (const [axis, ends] of extentOf(batch, i, world.dimensions === 3).entries()) {
          edges[batch.material.kind][axis].push(...ends);
        }
      }
    }
  }
  const { target = [0, 0, 0], floor = 0 } = playback.game;
  const fixed = [playback.inWorld(target), playback.inWorld([0, floor, 0])];
  // Weather and overlays fill whatever view there is.
  const everywhere = emittersOf(source).some(
    (emitter) => emitter.wrap !== undefined || emitter.space === "screen" || fillsView(emitter),
  );
  const corner = (share: number, bound: (...values: number[]) => number): Vec =>
    [0, 1, 2].map((axis) => {
      const kinds = Object.values(edges).map((kind) => kind[axis].sort((a, b) => a - b));
      const ends = kinds.map((all) => all[Math.floor(share * all.length)] ?? 0);
      return everywhere ? 0 : bound(0, ...ends, ...fixed.map((place) => place[axis]));
    }) as Vec;
  return { low: corner(0.01, Math.min), high: corner(0.99, Math.max), widest, fullest: best.time };
}

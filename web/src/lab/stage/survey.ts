import { emittersOf, fillsView } from "../model/emitters.ts";
import type { Player } from "./player.ts";
import type { Vec } from "./vector.ts";

const moments = 8;
const samplesEach = 400;

/**
 * Plays the effect at the origin, and returns a box that holds all but its outliers, the width of its widest
 * particle, and the time when it is fullest.
 */
export function survey(player: Player): { low: Vec; high: Vec; widest: number; fullest: number } | undefined {
  if (!player.loaded) return undefined;
  const { world, source } = player.loaded;
  const edges: number[][] = [[], [], []];
  let widest = 0;
  let best = { active: 0, time: 0 };
  for (let moment = 1; moment <= moments; moment++) {
    player.seek((player.length * moment) / (moments + 1), [0, 0, 0]);
    const { active } = world.stats();
    if (active > best.active) best = { active, time: player.time };
    for (const { length, x, y, z, width } of world.batches()) {
      for (let i = 0; i < length; i += Math.ceil(active / samplesEach) || 1) {
        widest = Math.max(widest, Math.abs(width[i]));
        const reach = Math.abs(width[i]) / 3;
        for (const [axis, at] of [x[i], y[i], z?.[i] ?? 0].entries()) edges[axis].push(at - reach, at + reach);
      }
    }
  }
  // Weather and overlays fill whatever view there is.
  const everywhere = emittersOf(source).some(
    (emitter) => emitter.wrap !== undefined || emitter.space === "screen" || fillsView(emitter),
  );
  const sorted = edges.map((all) => (everywhere ? [] : all.sort((a, b) => a - b)));
  const at = (share: number, bound: (a: number, b: number) => number): Vec =>
    sorted.map((all) => bound(all[Math.floor(share * all.length)] ?? 0, 0)) as Vec;
  return { low: at(0.01, Math.min), high: at(0.99, Math.max), widest, fullest: best.time };
}

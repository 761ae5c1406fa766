import { factorsOf } from "../draw/blend.ts";
import type { Factor, Material } from "../index.ts";

/** The pairs of blend factors that Canvas 2D has. */
const exact: Record<string, GlobalCompositeOperation> = {
  "one one-minus-src-alpha": "source-over",
  "one one": "lighter",
  "one one-minus-src-color": "screen",
  "one-minus-dst-color one": "screen",
  "dst-color one-minus-src-alpha": "multiply",
  "zero one-minus-src-alpha": "destination-out",
  "one-minus-dst-alpha one": "destination-over",
  "dst-alpha one-minus-src-alpha": "source-atop",
  "one-minus-dst-alpha one-minus-src-alpha": "xor",
};

/** One of the draws that together do what a pair of blend factors does. */
export interface Pass {
  /** No other pass has it. */
  readonly id: number;
  readonly operation: GlobalCompositeOperation;
  /** Turns a particle's premultiplied texel, from 0 to 1, into this pass's. */
  convert(texel: Float64Array): void;
}

/** How Canvas 2D draws a material. */
export interface Compositing {
  /** The operation that does it, or else the nearest. */
  readonly operation: GlobalCompositeOperation;
  /** If no one operation does it: the draws that do, on an opaque canvas. */
  readonly passes?: readonly Pass[];
}

const overlay: Compositing = { operation: "overlay" };
const byPair = new Map<string, Compositing>();
const byMaterial = new WeakMap<Material, Compositing>();
let passCount = 0;

export function compositingOf(material: Material): Compositing {
  if (material.blend === "overlay" && !material.factors) return overlay;
  let compositing = byMaterial.get(material);
  if (!compositing) {
    const { source, destination } = factorsOf(material);
    const pair = `${source} ${destination}`;
    compositing = byPair.get(pair) ?? {
      operation: exact[pair] ?? (destination === "one" ? "lighter" : "source-over"),
      passes: exact[pair] ? undefined : passesOf(source, destination),
    };
    byPair.set(pair, compositing);
    byMaterial.set(material, compositing);
  }
  return compositing;
}

type Channel = (s: number, alpha: number) => number;

/** A factor's value on an opaque target whose channel is d. */
function weight(factor: Factor): (s: number, alpha: number, d: number) => number {
  const term = factor.replace("one-minus-", "");
  return (s, alpha, d) => {
    const value =
      term === "src-color" ? s : term === "src-alpha" ? alpha : term === "dst-color" ? d : +(term !== "zero");
    return term === factor ? value : 1 - value;
  };
}

/**
 * A pair of factors takes the channel d to base + slope * d. So the target is inverted where the slope falls, then
 * darkened or brightened by the slope, and the base is added. A destination factor that reads d is taken at a half.
 */
function passesOf(source: Factor, destination: Factor): Pass[] {
  const [ofSource, ofDestination] = [weight(source), weight(destination)];
  const result = (s: number, alpha: number, d: number) => s * ofSource(s, alpha, d) + d * ofDestination(s, alpha, 0.5);
  const slope: Channel = (s, alpha) => result(s, alpha, 1) - result(s, alpha, 0);
  // Each gives a strength, where 0 changes nothing.
  const steps: [GlobalCompositeOperation, Channel][] = [
    ["difference", (s, alpha) => +(slope(s, alpha) < 0)],
    ["multiply", (s, alpha) => 1 - Math.min(Math.abs(slope(s, alpha)), 1)],
    ["color-dodge", (s, alpha) => 1 - 1 / Math.max(slope(s, alpha), 1)],
    ["lighter", (s, alpha) => Math.min(result(s, alpha, 0), result(s, alpha, 1))],
  ];
  return steps
    .filter(([, strength]) => strength(0, 0) + strength(0, 1) + strength(1, 1) + strength(0.25, 0.5) > 0)
    .map(([operation, strength]) => ({
      id: passCount++,
      operation,
      convert(texel) {
        for (let k = 0; k < 3; k++) texel[k] = strength(texel[k], texel[3]);
        // The least alpha that does it, so that a clear canvas stays as clear as it can.
        const peak = Math.max(texel[0], texel[1], texel[2]);
        texel[3] = operation === "color-dodge" ? Math.ceil(peak) : peak;
        if (operation === "multiply") for (let k = 0; k < 3; k++) texel[k] = peak - texel[k];
      },
    }));
}

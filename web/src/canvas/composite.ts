import { factorsOf } from "../draw/blend.ts";
import type { Material } from "../index.ts";

/** The pairs of blend factors that Canvas 2D has. A source of src-alpha is one, with a sprite made to suit. */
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

const known = new WeakMap<Material, GlobalCompositeOperation>();

/** The operation that draws a material, or the nearest that there is. */
export function operationOf(material: Material): GlobalCompositeOperation {
  let operation = known.get(material);
  if (!operation) {
    const { source, destination } = factorsOf(material);
    operation = exact[`${source === "src-alpha" ? "one" : source} ${destination}`];
    if (source === "dst-color" || destination === "src-color") operation ??= "multiply";
    operation ??= destination === "one" ? "lighter" : "source-over";
    if (material.blend === "overlay" && !material.factors) operation = "overlay";
    known.set(material, operation);
  }
  return operation;
}

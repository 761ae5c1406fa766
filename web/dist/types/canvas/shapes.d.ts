import type { Lens } from "../draw/lens.ts";
import type { Batch, Line } from "../index.ts";
import type { Context } from "./cutout.ts";
export declare function drawMeshes(batch: Batch, lens: Lens, context: Context): void;
export declare function drawLine({ from, to, color }: Line, lens: Lens, context: Context): void;

import { type Lens } from "../draw/lens.ts";
import { type Size } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";
import type { Cutouts } from "./cutout.ts";
import { type Stamper } from "./stamper.ts";
export declare function drawSprites(batch: Batch, lens: Lens, cutouts: Cutouts, out: Pick<Stamper, "next" | "add">, canvas: Size, snap: boolean): void;

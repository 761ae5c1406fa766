import type { Bounds } from "pixi.js";
import { type Size } from "../draw/sheet.ts";
import type { Batch } from "../index.ts";
/** Widens bounds to hold a batch, however its sprites are turned. picture is the size of the host's, if any. */
export declare function addBatch(bounds: Bounds, batch: Batch, picture: Size): void;

import type { Texture } from "pixi.js";
import type { Placement } from "../draw/uniforms.ts";
/** Where a texture's untrimmed, upright picture lies on its source. */
export declare function placementOf({ orig, trim, uvs, source }: Texture): Placement;

import type { Material } from "../index.ts";
type Factors = NonNullable<Material["factors"]>;
/** The GPU's blend factors for a material. */
export declare function factorsOf(material: Material): Factors;
/**
 * A blend that reads the target cannot see what its own draw call has drawn. So its batch is cut into runs, which
 * is exact for this many sprites, and comes close for more.
 */
export declare const maxRuns = 16;
export {};

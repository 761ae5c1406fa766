import { type Texture } from "three";
import { type Placement } from "../draw/uniforms.ts";
import type { Sheet } from "../index.ts";
/** What a batch samples. */
export interface Source {
    readonly texture: Texture;
    readonly placement: Placement;
}
/** A sheet as textures. It has no source if the host supplies the picture. */
export interface Uploaded {
    readonly frames: Texture;
    readonly source: Source | null;
    users: number;
}
/** The sheets that one object has drawn. */
export declare class Sheets {
    #private;
    get(sheet: Sheet): Uploaded;
    /** Releases all of them, or of those that their world has dropped. */
    release(all: boolean): void;
}
/** The part of a host's texture that its offset and repeat pick out, or null while it loads. */
export declare function sourceOf(texture: Texture, rendersUpwards: boolean): Source | null;

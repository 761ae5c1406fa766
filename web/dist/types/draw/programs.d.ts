import type { Device, Program } from "./device.ts";
/** A device's programs for sprites, or those for vertices. Each is compiled when it is first needed. */
export declare class Programs<T> {
    #private;
    constructor(device: Device<T>, sprites: boolean);
    /** game is null for plain batches, empty for the usual shading, and otherwise the source of a game's shader. */
    get(game: string | null): Program<T>;
    dispose(): void;
}

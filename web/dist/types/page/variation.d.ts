/** The options of an overlay's play that change an effect for one playing. */
export interface Variation {
    /** CSS colours. Each particle takes one, in place of the effect's "colors". */
    colors?: readonly string[];
    /** The number of particles in the effect's bursts. If it has none, the number born in a second. */
    count?: number;
    /** The way that particles set off, in degrees clockwise: 0 is right and -90 is up. */
    direction?: number;
    /** The full angle around the direction, in degrees. 360 is every way. */
    spread?: number;
    /** Multiplies the speed at which particles set off. */
    speed?: number;
}
/** Returns a CSS colour as red, green, blue and alpha, from 0 to 255. Variables are read at the canvas. */
export declare function parseColor(color: string, canvas: HTMLElement): Uint8ClampedArray;

/** A pointer, in the world's coordinates. */
export interface Pointer {
    x: number;
    y: number;
    down?: boolean;
}

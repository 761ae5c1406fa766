/** A list of numbers that keeps its memory from frame to frame. */
export declare class Floats {
    data: Float32Array;
    length: number;
    /** Empties the list, and returns memory for at least this many numbers. */
    reset(capacity: number): Float32Array;
}

/** A list of numbers that keeps its memory from frame to frame. */
export class Floats {
  data: Float32Array = new Float32Array(0);
  length: number = 0;

  /** Empties the list, and returns memory for at least this many numbers. */
  reset(capacity: number): Float32Array {
    if (capacity > this.data.length) this.data = new Float32Array(2 * capacity);
    this.length = 0;
    return this.data;
  }
}

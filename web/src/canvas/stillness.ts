import type { Batch } from "../index.ts";

/** Tells when a world's picture has stopped changing. */
export class Stillness {
  #checksum: number = 0;
  #seconds: number = 0;

  /** Takes a frame's batches and the time since the last. It reports whether they have been the same for a while. */
  check(batches: readonly Batch[], seconds: number): boolean {
    const checksum = checksumOf(batches);
    this.#seconds = checksum === this.#checksum ? this.#seconds + seconds : 0;
    this.#checksum = checksum;
    return this.#seconds > 0.1;
  }
}

function checksumOf(batches: readonly Batch[]): number {
  let sum = 0;
  for (const { length, words, at } of batches) {
    for (const start of Object.values(at)) {
      for (let i = 0; start && i < length; i++) sum = (Math.imul(sum, 31) + words[start + i]) | 0;
    }
  }
  return sum;
}

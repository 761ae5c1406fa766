import type { Mesh } from "three";

const minCapacity = 256;

/** Meshes of one kind, reused in each frame. A GPU's buffer cannot grow, so they come in sizes that double. */
export class MeshPool<T extends Mesh> {
  readonly #make: (capacity: number) => T;
  readonly #sizes: { meshes: T[]; taken: number }[] = [];

  constructor(make: (capacity: number) => T) {
    this.#make = make;
  }

  /** Returns an unused mesh that can hold this many entries. */
  take(count: number): T {
    let k = 0;
    for (; ; k++) {
      this.#sizes[k] ??= { meshes: [], taken: 0 };
      if (minCapacity << k >= count) break;
    }
    const size = this.#sizes[k];
    size.meshes[size.taken] ??= this.#make(minCapacity << k);
    return size.meshes[size.taken++];
  }

  /** Marks them all as unused. */
  releaseAll(): void {
    for (const size of this.#sizes) size.taken = 0;
  }

  dispose(): void {
    for (const { meshes } of this.#sizes.splice(0)) for (const mesh of meshes) mesh.removeFromParent().dispose();
  }
}

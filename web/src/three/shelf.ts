import type { Mesh } from "three";

const leastRoom = 256;

/** Meshes of one kind, used again in each frame. A GPU's buffer cannot grow, so they come in sizes that double. */
export class Shelf<T extends Mesh> {
  readonly #make: (room: number) => T;
  readonly #sizes: { meshes: T[]; taken: number }[] = [];

  constructor(make: (room: number) => T) {
    this.#make = make;
  }

  /** Shows and returns a mesh with room for this many entries. */
  take(count: number): T {
    let k = 0;
    for (; ; k++) {
      this.#sizes[k] ??= { meshes: [], taken: 0 };
      if (leastRoom << k >= count) break;
    }
    const size = this.#sizes[k];
    size.meshes[size.taken] ??= this.#make(leastRoom << k);
    const mesh = size.meshes[size.taken++];
    mesh.visible = true;
    return mesh;
  }

  /** Hides them all, for the next frame to take. */
  restock(): void {
    for (const size of this.#sizes) while (size.taken) size.meshes[--size.taken].visible = false;
  }

  dispose(): void {
    for (const { meshes } of this.#sizes.splice(0)) for (const mesh of meshes) mesh.removeFromParent().dispose();
  }
}

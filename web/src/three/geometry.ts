import {
  type BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";
import { meshAttributes, spriteAttributes } from "../draw/attributes.gen.ts";
import type { Floats } from "../draw/floats.ts";
import { meshVertex } from "../draw/meshes.ts";
import { type Vertices, vertexLayout, vertexSize } from "../draw/triangles.ts";
import type { Batch } from "../index.ts";
import type { Backend, FillColumns } from "./backend.ts";

// No geometry here for mote's shaders has an attribute named position, so a pass with an override material skips it.

/** Makes three.js upload the first numbers of a buffer before it next draws it. */
export function markForUpload(buffer: BufferAttribute | InterleavedBuffer, count: number): void {
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, count);
  buffer.needsUpdate = true;
}

type Corners = Record<"vertices" | "triangles", ArrayLike<number>>;

/** A cube or a shard, with flat normals. */
export function solidGeometry({ vertices, triangles }: Corners): BufferGeometry {
  const positions = Array.from(triangles).flatMap((i) => [0, 1, 2].map((k) => vertices[i * meshVertex.size + k]));
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.computeVertexNormals();
  return geometry;
}

/** A quad, a cube or a shard for each entry of a batch, whose columns are its instance attributes. */
export class InstanceGeometry extends InstancedBufferGeometry {
  readonly #fillColumns: FillColumns;

  constructor(backend: Backend, capacity: number, isSolid: boolean) {
    super();
    this.#fillColumns = backend.addColumns(this, isSolid ? meshAttributes : spriteAttributes, capacity);
    // A solid has no triangles until its first batch, but needs its attributes for its shader to be compiled.
    if (isSolid) this.#setSolid({ vertices: [], triangles: [] });
    else this.setIndex([0, 1, 2, 2, 1, 3]).setAttribute("uv", new Float32BufferAttribute([0, 0, 1, 0, 0, 1, 1, 1], 2));
  }

  /** Takes a run of a batch's entries. */
  fill(batch: Batch, first: number, count: number): void {
    const { geometry } = batch.material;
    if (geometry && !this.drawRange.count) this.#setSolid(geometry);
    this.#fillColumns(batch, first, count);
    this.instanceCount = count;
  }

  #setSolid(geometry: Corners): void {
    const { position, normal } = solidGeometry(geometry).attributes;
    this.setAttribute("vertexPosition", position).setAttribute("normal", normal).setDrawRange(0, position.count);
  }
}

/** Attributes of a geometry that lie side by side in one buffer. */
export class Interleaved {
  readonly #buffer: InterleavedBuffer;

  /** The layout has each attribute's name, size and offset. They are for each instance, if the geometry has those. */
  constructor(
    geometry: BufferGeometry,
    layout: readonly (readonly [string, number, number])[],
    stride: number,
    capacity: number,
  ) {
    const Buffer = geometry instanceof InstanceGeometry ? InstancedInterleavedBuffer : InterleavedBuffer;
    this.#buffer = new Buffer(new Float32Array(capacity * stride), stride).setUsage(DynamicDrawUsage);
    for (const [name, size, offset] of layout) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, size, offset));
    }
  }

  /** Takes a run of entries. */
  fill({ data }: Floats, first: number, count: number): void {
    const { array, stride } = this.#buffer;
    array.set(data.subarray(first * stride, (first + count) * stride));
    markForUpload(this.#buffer, count * stride);
  }
}

/** The triangles of ribbons, or of textured meshes. */
export class RibbonGeometry extends BufferGeometry {
  readonly #vertices: Interleaved;

  /** The capacity is in vertices. */
  constructor(capacity: number) {
    super();
    this.#vertices = new Interleaved(this, vertexLayout, vertexSize, capacity);
  }

  /** Takes a run of vertices. */
  fill(vertices: Vertices, first: number, count: number): void {
    this.#vertices.fill(vertices, first, count);
    this.setDrawRange(0, count);
  }
}

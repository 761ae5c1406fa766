// Reads the rows that cmd/mote-wasm/batches.go writes, into objects that are used again in each frame.

import { debugLines } from "./calls.gen.ts";
import { ColumnViews, columnCount } from "./columns.gen.ts";
import type { Batch, Camera, Line, Material, View } from "./drawing.ts";
import type { Link } from "./link.ts";
import type { Materials } from "./materials.ts";

const batchRow = 4 + columnCount;
const viewRow = 23;
/** Resizing an array can allocate, so each count up to this has an array of its own. */
const maxKeptList = 64;

/** The core's memory as arrays. */
class Memory {
  floats = new Float32Array(0);
  words = new Uint32Array(0);
  doubles = new Float64Array(0);

  constructor(private readonly link: Link) {}

  /** Any call may grow the memory, which empties the arrays. This makes them again if it has. */
  current(): Memory {
    if (this.floats.length === 0) this.attach();
    return this;
  }

  attach(): void {
    const { buffer } = this.link.program;
    this.floats = new Float32Array(buffer);
    this.words = new Uint32Array(buffer);
    this.doubles = new Float64Array(buffer);
  }
}

class ReusedView implements View {
  layer = "";
  flat = true;
  detail = 0;
  readonly matrix = new Float32Array(6);
  // biome-ignore format: in the order of the row
  readonly camera = {
    x: 0, y: 0, z: 0, width: 0, height: 0, zoom: 1, rotation: 0,
    orientation: { x: 0, y: 0, z: 0, w: 1 }, fov: 0, near: 0, far: 0,
  };

  read(numbers: Float64Array, row: number, layers: readonly string[]): void {
    const { camera } = this;
    camera.x = numbers[row];
    camera.y = numbers[row + 1];
    camera.z = numbers[row + 2];
    camera.width = numbers[row + 3];
    camera.height = numbers[row + 4];
    camera.zoom = numbers[row + 5];
    camera.rotation = numbers[row + 6];
    camera.orientation.x = numbers[row + 7];
    camera.orientation.y = numbers[row + 8];
    camera.orientation.z = numbers[row + 9];
    camera.orientation.w = numbers[row + 10];
    camera.fov = numbers[row + 11];
    camera.near = numbers[row + 12];
    camera.far = numbers[row + 13];
    this.layer = layers[numbers[row + 14] | 0];
    this.flat = numbers[row + 15] !== 0;
    this.detail = numbers[row + 16] | 0;
    for (let i = 0; i < 6; i++) this.matrix[i] = numbers[row + 17 + i];
  }
}

class ReusedBatch extends ColumnViews implements Batch {
  firstFrame = 0;
  material!: Material;
  view!: View;

  constructor(private readonly memory: Memory) {
    super();
  }

  get floats(): Float32Array {
    return this.memory.current().floats;
  }

  get words(): Uint32Array {
    return this.memory.current().words;
  }

  read(row: number, materials: readonly Material[], views: readonly View[]): void {
    const { words } = this;
    this.length = words[row];
    this.material = materials[words[row + 1]];
    this.view = views[words[row + 2]];
    this.firstFrame = words[row + 3];
    this.readColumns(row + 4);
  }
}

export class BatchReader {
  private readonly memory: Memory;
  private views: ReusedView[] = [];
  private batches: ReusedBatch[] = [];
  private lists: Batch[][] = [[]];

  constructor(
    private readonly link: Link,
    private readonly materials: Materials,
    private readonly layers: readonly string[],
  ) {
    this.memory = new Memory(link);
  }

  /** Returns the batches that the core has just described. */
  read(): readonly Batch[] {
    const a = this.link.args;
    const viewCount = a[0] | 0;
    const viewsAt = a[1] | 0;
    const count = a[2] | 0;
    const rowsAt = a[3] | 0;
    this.materials.fetch(a[4] | 0);
    if (count === 0) return this.lists[0];
    this.readViews(this.views, viewCount, viewsAt);
    this.lists[Math.min(count, maxKeptList)] ??= [];
    const list = this.lists[Math.min(count, maxKeptList)];
    for (let i = 0; i < count; i++) {
      this.batches[i] ??= new ReusedBatch(this.memory);
      const batch = this.batches[i];
      batch.read(rowsAt + i * batchRow, this.materials.list, this.views);
      list[i] = batch;
    }
    if (list.length > count) list.length = count;
    return list;
  }

  lines(camera?: Camera): Line[] {
    const lines = debugLines(this.link, camera);
    const views: ReusedView[] = [];
    this.readViews(views, this.link.result(0), this.link.result(1));
    return lines.map((line) => ({ ...line, view: views[line.view] }));
  }

  /** Lets go of the core's memory. */
  release(): void {
    this.batches = [];
    this.lists = [[]];
    this.memory.attach();
  }

  private readViews(views: ReusedView[], count: number, at: number): void {
    const { doubles } = this.memory.current();
    for (let i = 0; i < count; i++) {
      views[i] ??= new ReusedView();
      views[i].read(doubles, at + i * viewRow, this.layers);
    }
  }
}

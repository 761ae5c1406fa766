// Reads the rows that cmd/mote-wasm/batches.go writes, into objects that are used again in each frame.
import type { Batch, Line, Material, View } from "./drawing.ts";
import type { Link } from "./link.ts";
import type { Materials } from "./materials.ts";

const batchRow = 18;
const viewRow = 23;
/** Resizing an array can allocate, so each count up to this has an array of its own. */
const maxKeptList = 64;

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

class ReusedBatch implements Batch {
  length = 0;
  firstFrame = 0;
  material!: Material;
  view!: View;
  floats!: Float32Array;
  words!: Uint32Array;
  // biome-ignore format: in the order of the row
  readonly at = {
    x: 0, y: 0, z: 0, width: 0, height: 0, rotation: 0, color: 0, frame: 0,
    turnX: 0, turnY: 0, turnZ: 0, turnW: 0, along: 0, joined: 0,
  };

  read(row: number, materials: readonly Material[], views: readonly View[]): void {
    const { at, words } = this;
    this.length = words[row];
    this.material = materials[words[row + 1]];
    this.view = views[words[row + 2]];
    this.firstFrame = words[row + 3];
    at.x = words[row + 4];
    at.y = words[row + 5];
    at.z = words[row + 6];
    at.width = words[row + 7];
    at.height = words[row + 8];
    at.rotation = words[row + 9];
    at.color = words[row + 10];
    at.frame = words[row + 11];
    at.turnX = words[row + 12];
    at.turnY = words[row + 13];
    at.turnZ = words[row + 14];
    at.turnW = words[row + 15];
    at.along = words[row + 16];
    at.joined = words[row + 17];
  }

  private column<T extends Float32Array | Uint32Array>(memory: T, at: number): T | null {
    return at === 0 ? null : (memory.subarray(at, at + this.length) as T);
  }

  get x(): Float32Array {
    return this.floats.subarray(this.at.x, this.at.x + this.length);
  }
  get y(): Float32Array {
    return this.floats.subarray(this.at.y, this.at.y + this.length);
  }
  get z(): Float32Array | null {
    return this.column(this.floats, this.at.z);
  }
  get width(): Float32Array {
    return this.floats.subarray(this.at.width, this.at.width + this.length);
  }
  get height(): Float32Array | null {
    return this.column(this.floats, this.at.height);
  }
  get rotation(): Float32Array | null {
    return this.column(this.floats, this.at.rotation);
  }
  get color(): Uint32Array {
    return this.words.subarray(this.at.color, this.at.color + this.length);
  }
  get frame(): Uint32Array | null {
    return this.column(this.words, this.at.frame);
  }
  get turnX(): Float32Array | null {
    return this.column(this.floats, this.at.turnX);
  }
  get turnY(): Float32Array | null {
    return this.column(this.floats, this.at.turnY);
  }
  get turnZ(): Float32Array | null {
    return this.column(this.floats, this.at.turnZ);
  }
  get turnW(): Float32Array | null {
    return this.column(this.floats, this.at.turnW);
  }
  get along(): Float32Array | null {
    return this.column(this.floats, this.at.along);
  }
  get joined(): Uint32Array | null {
    return this.column(this.words, this.at.joined);
  }
}

export class BatchReader {
  private floats = new Float32Array(0);
  private words = new Uint32Array(0);
  private doubles = new Float64Array(0);
  private views: ReusedView[] = [];
  private batches: ReusedBatch[] = [];
  private lists: Batch[][] = [[]];

  constructor(
    private readonly link: Link,
    private readonly materials: Materials,
    private readonly layers: readonly string[],
  ) {}

  /** Returns the batches that the core has just described. */
  read(): readonly Batch[] {
    this.materials.fetch(this.link.args[4] | 0); // first, as it may grow the memory
    const a = this.link.args;
    const count = a[2] | 0;
    if (count === 0) return this.lists[0];
    this.readViews(this.views);
    this.lists[Math.min(count, maxKeptList)] ??= [];
    const list = this.lists[Math.min(count, maxKeptList)];
    for (let i = 0; i < count; i++) {
      this.batches[i] ??= new ReusedBatch();
      const batch = this.batches[i];
      batch.floats = this.floats;
      batch.words = this.words;
      batch.read((a[3] | 0) + i * batchRow, this.materials.list, this.views);
      list[i] = batch;
    }
    if (list.length > count) list.length = count;
    return list;
  }

  lines(): Line[] {
    const lines = this.link.list<Omit<Line, "view"> & { view: number }>("debugLines");
    const views: ReusedView[] = [];
    this.readViews(views);
    return lines.map((line) => ({ ...line, view: views[line.view] }));
  }

  /** Lets go of the core's memory. */
  release(): void {
    this.batches = [];
    this.lists = [[]];
    this.attach();
  }

  private readViews(views: ReusedView[]): void {
    if (this.floats.length === 0) this.attach(); // growing the memory empties its views
    const a = this.link.args;
    for (let i = 0; i < a[0]; i++) {
      views[i] ??= new ReusedView();
      views[i].read(this.doubles, (a[1] | 0) + i * viewRow, this.layers);
    }
  }

  private attach(): void {
    const { buffer } = this.link.program;
    this.floats = new Float32Array(buffer);
    this.words = new Uint32Array(buffer);
    this.doubles = new Float64Array(buffer);
  }
}

import { type Camera, Group, type Mesh, type Texture, type WebGLRenderer } from "three";
import { type Check, checkKeys, checkOptions, number, object } from "../core/check.ts";
import { maxRuns } from "../draw/blend.ts";
import { Projection } from "../draw/projection.ts";
import { missingSprite, named } from "../draw/sheet.ts";
import { Vertices } from "../draw/triangles.ts";
import type { Batch, Camera as MoteCamera, Selection, View, World } from "../index.ts";
import { BatchMesh } from "./batch-mesh.ts";
import { CameraAdapter } from "./camera.ts";
import { InstanceGeometry, RibbonGeometry } from "./geometry.ts";
import { HostMeshes, type MeshOverride } from "./host-meshes.ts";
import { MeshPool } from "./pool.ts";
import { isOpaque, SceneBuffers } from "./scene-buffers.ts";
import { Sheets, type Source, sourceOf } from "./sheets.ts";

/** Each of these is also a property of the object, and can be changed between frames. */
export interface MoteObjectOptions {
  /** The part of the world to draw. The default is all of it. */
  selection?: Selection | null;
  /** The textures for `"sprite": {"name": ...}`. They stay the host's to dispose of. */
  sprites?: Record<string, Texture>;
  /** What to draw for `"mesh": "cube"` and `"shard"`, in place of the built-in ones. */
  meshes?: { cube?: MeshOverride; shard?: MeshOverride };
  /** The metres over which a sprite fades where it meets the scene. It needs a depth texture. The default is 0. */
  softness?: number;
  /** The scene's depth, as the same camera sees it. The default is the depth texture of the target being drawn on. */
  depthTexture?: Texture | null;
  /** The metres from the eyes at which particles start to fade. The default is 0.5 in a headset, and otherwise 0. */
  nearFade?: number | null;
}

const headsetFade = 0.5;
/** Batches take orders between 0 and 1, so a host's object with a renderOrder of 1 comes after them all. */
const orderStep = 2 ** -20;

const optionChecks: Record<keyof MoteObjectOptions, Check> = {
  selection: object,
  sprites: object,
  meshes: (value, name) => checkKeys(value as object, ["cube", "shard"], name),
  softness: number,
  depthTexture: object,
  nearFade: number,
};

/** Draws a 3D world in a three.js scene. One unit is a metre. */
export class MoteObject extends Group {
  readonly world: World;
  selection: Selection | null;
  sprites: Record<string, Texture>;
  meshes: { cube?: MeshOverride; shard?: MeshOverride };
  softness: number;
  depthTexture: Texture | null;
  nearFade: number | null;

  readonly #adapter: CameraAdapter = new CameraAdapter();
  readonly #projection: Projection = new Projection();
  readonly #toPixels = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  readonly #vertices: Vertices = new Vertices();
  readonly #sheets: Sheets = new Sheets();
  readonly #sceneBuffers: SceneBuffers = new SceneBuffers();
  readonly #pools: MeshPool<Mesh>[] = [];
  readonly #ribbons = this.#pool(
    (capacity) => new BatchMesh(new RibbonGeometry(capacity), "ribbons", this.#sceneBuffers),
  );
  readonly #quads = this.#pool(
    (capacity) => new BatchMesh(new InstanceGeometry(capacity, null), "sprites", this.#sceneBuffers),
  );
  readonly #meshShapes = { cube: this.#solidShelves("cube"), shard: this.#solidShelves("shard") };
  #missing: string = "";
  #shown: number = 0;
  #disposed: boolean = false;

  constructor(world: World, options: MoteObjectOptions = {}) {
    super();
    if (world?.dimensions !== 3) throw new Error("mote: MoteObject needs a world from createWorld({ dimensions: 3 })");
    checkOptions(options, optionChecks, "MoteObject: options");
    this.name = "mote";
    this.world = world;
    this.selection = options.selection ?? null;
    this.sprites = options.sprites ?? {};
    this.meshes = options.meshes ?? {};
    this.softness = options.softness ?? 0;
    this.depthTexture = options.depthTexture ?? null;
    this.nearFade = options.nearFade ?? null;
    // With a mesh for each shader, the renderer's compile finds them all before the first effect plays.
    for (const pool of [this.#quads, this.#ribbons, this.#meshShapes.cube.own]) pool.take(0).visible = false;
  }

  /** What the last update saw, in the world's coordinates, for World.setView. In a headset it holds both eyes' views. */
  get view(): Readonly<MoteCamera> {
    return this.#adapter.camera;
  }

  /**
   * Takes the world's particles as a camera sees them. Call it before each render; it never steps the world. If a
   * named sprite is missing, it takes the other batches and then throws.
   */
  update(renderer: WebGLRenderer, camera: Camera): void {
    if (this.#disposed) return;
    if (!renderer?.properties) throw new Error("mote: MoteObject.update needs a WebGLRenderer, and then a camera");
    const adapter = this.#adapter;
    adapter.set(renderer, camera, this);
    this.#toPixels.a = this.#toPixels.d = adapter.pixelRatio;
    this.#sceneBuffers.opaque = isOpaque(renderer, this);
    this.#sceneBuffers.softness = this.softness;
    this.#sceneBuffers.depthTexture = this.depthTexture;
    this.#sheets.release(false);
    this.#missing = "";
    this.#shown = 0;
    for (const pool of this.#pools) pool.releaseAll();

    const { world, selection } = this;
    const nearFade = (this.nearFade ?? (adapter.inHeadset ? headsetFade : 0)) * adapter.metre;
    for (const batch of selection ? world.select(adapter.camera, selection) : world.batches(adapter.camera)) {
      if (batch.view.flat && (adapter.inHeadset || batch.material.mesh)) continue;
      this.#take(batch, nearFade);
    }
    if (this.#missing) throw missingSprite(this.#missing);
  }

  /** Another object that draws the same world. */
  override clone(): this {
    return new MoteObject(this.world, this).copy(this, false) as this;
  }

  /** Frees what it holds on the GPU, and draws nothing after this. The world lives on. */
  override dispose(): void {
    this.#disposed = true;
    for (const pool of this.#pools) pool.dispose();
    this.#sheets.release(true);
    this.#sceneBuffers.dispose();
    this.dispatchEvent({ type: "dispose" });
  }

  #take(batch: Batch, nearFade: number): void {
    const { material, view } = batch;
    const { sheet, mesh } = material;
    const override = mesh && this.meshes[mesh];
    if (override) {
      const meshes = this.#meshShapes[mesh].hosts.take(batch.length);
      meshes.fill(batch, override, nearFade);
      meshes.castShadow = this.castShadow;
      meshes.receiveShadow = this.receiveShadow;
      this.#show(meshes, view, true);
      return;
    }
    const uploaded = sheet && this.#sheets.get(sheet);
    const source = sheet?.name ? this.#hostSource(sheet.name) : (uploaded?.source ?? null);
    if (sheet && !source) return;

    const { camera, pixelRatio, up, inHeadset } = this.#adapter;
    const width = camera.width * pixelRatio;
    const height = camera.height * pixelRatio;
    this.#projection.set(view, this.#toPixels, width, height);
    const ribbons = source && material.kind === "ribbons";
    if (ribbons) this.#vertices.ribbons(batch, this.#projection, source.placement);
    const total = ribbons ? this.#vertices.count / 3 : batch.length;
    const blend = material.factors ? null : material.blend;
    const readsTarget = blend === "overlay" || (blend === "multiply" && !this.#sceneBuffers.opaque);
    // On a headset's GPU, each copy of the target costs too much of a frame to make several.
    const run = readsTarget && !inHeadset ? Math.ceil(total / maxRuns) : total;
    for (let first = 0; first < total; first += run) {
      const count = Math.min(run, total - first);
      const batchMesh = (ribbons ? this.#ribbons : mesh ? this.#meshShapes[mesh].own : this.#quads).take(count);
      if (batchMesh.geometry instanceof RibbonGeometry) batchMesh.geometry.fill(this.#vertices, first, count);
      else batchMesh.geometry.fill(batch, first, count);
      batchMesh.values.setProjection(this.#projection);
      batchMesh.values.setTarget(width, height, -1);
      batchMesh.values.set("up", up);
      batchMesh.setBatch(batch, uploaded?.frames ?? null, source, nearFade);
      this.#show(batchMesh, view, batchMesh.solid);
    }
  }

  #hostSource(name: string): Source | null {
    const texture = named(this.sprites, name);
    if (!texture) this.#missing ||= name;
    return texture ? sourceOf(texture) : null;
  }

  /** Solids go first, so that their depth decides which sprites are in front of them. */
  #show(mesh: Mesh, view: View, solid: boolean): void {
    mesh.renderOrder = ++this.#shown * orderStep + (solid ? 0 : 0.5);
    mesh.layers = this.layers;
    this.#adapter.layerMatrix(view, mesh.matrix);
    mesh.updateMatrixWorld(true);
  }

  #solidShelves(name: "cube" | "shard"): { own: MeshPool<BatchMesh<InstanceGeometry>>; hosts: MeshPool<HostMeshes> } {
    return {
      own: this.#pool((capacity) => new BatchMesh(new InstanceGeometry(capacity, name), "meshes", this.#sceneBuffers)),
      hosts: this.#pool((capacity) => new HostMeshes(capacity, name)),
    };
  }

  #pool<T extends Mesh>(make: (capacity: number) => T): MeshPool<T> {
    const pool = new MeshPool((capacity) => {
      const mesh = make(capacity);
      mesh.frustumCulled = false; // the core has culled
      mesh.matrixAutoUpdate = false;
      mesh.raycast = () => {};
      this.add(mesh);
      return mesh;
    });
    this.#pools.push(pool);
    return pool;
  }
}

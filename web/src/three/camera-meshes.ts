import {
  type Camera,
  Layers,
  type Mesh,
  type Object3D,
  REVISION,
  type Texture,
  WebGLCoordinateSystem,
  type WebGLRenderer,
} from "three";
import { maxRuns } from "../draw/blend.ts";
import { type Affine, Projection } from "../draw/projection.ts";
import type { Report } from "../draw/report.ts";
import { picturesOf, ShadingAttributes } from "../draw/shading.ts";
import { missingSprite, named } from "../draw/sheet.ts";
import { Vertices } from "../draw/triangles.ts";
import type { Batch, Sheet, View } from "../index.ts";
import type { Backend, SceneBuffers } from "./backend.ts";
import { BatchMesh } from "./batch-mesh.ts";
import { CameraAdapter } from "./camera.ts";
import { InstanceGeometry, RibbonGeometry } from "./geometry.ts";
import { HostMeshes } from "./host-meshes.ts";
import type { WorldObject } from "./object.ts";
import { firstOwnOrder, orderStep } from "./order.ts";
import { MeshPool } from "./pool.ts";
import { failed, ShadedMesh } from "./shaded-mesh.ts";
import { type Sheets, type Source, sourceOf } from "./sheets.ts";
import { isOpaque } from "./target.ts";

const headsetFade = 0.5;

const projection = /* @__PURE__ */ new Projection();
const vertices = /* @__PURE__ */ new Vertices();
const attributes = /* @__PURE__ */ new ShadingAttributes();
const toPixels: Affine = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** What a pool's meshes draw with mote's own shaders. Textured meshes are drawn as ribbons are. */
type Form = "sprites" | "ribbons" | "cube" | "shard";

/** The meshes that draw a world for one camera: culled, sorted and facing as that camera sees it. */
export class CameraMeshes {
  readonly adapter: CameraAdapter = new CameraAdapter();
  readonly #backend: Backend;
  readonly #report: Report;
  readonly #owner: WorldObject;
  readonly #parent: Object3D;
  readonly #sheets: Sheets;
  readonly #sceneBuffers: SceneBuffers;
  readonly #pools: Map<string, MeshPool<Mesh>> = new Map();
  /** The first #count of these are in use. */
  readonly #used: Mesh[] = [];
  #count: number = 0;
  /** A render target's first row is its bottom, as in WebGL. */
  #rendersUpwards: boolean = true;

  /** The options come from owner, and the meshes are added to parent. */
  constructor(owner: WorldObject, parent: Object3D, sheets: Sheets, backend: Backend, report: Report) {
    this.#owner = owner;
    this.#parent = parent;
    this.#sheets = sheets;
    this.#backend = backend;
    this.#report = report;
    this.#sceneBuffers = backend.sceneBuffers();
    // With a mesh for each shader, the renderer's compile finds them all before the first effect plays.
    for (const form of ["sprites", "ribbons", "cube"] as const) this.#take(form, null, 0);
    for (const form of ["sprites", "ribbons"] as const) this.#take(form, "", 0);
  }

  /** Takes the world's batches. With screenSpace false, it leaves out those that are placed on the screen. */
  fill(renderer: WebGLRenderer, camera: Camera, depthTexture: Texture | null, screenSpace: boolean): void {
    const { adapter } = this;
    const owner = this.#owner;
    const { world, selection } = owner;
    adapter.set(renderer, camera, owner);
    this.#sceneBuffers.opaque = isOpaque(renderer, owner);
    this.#sceneBuffers.softness = owner.softness;
    this.#sceneBuffers.depthTexture = depthTexture;
    this.hide();
    this.#count = 0;
    this.#rendersUpwards = renderer.coordinateSystem === WebGLCoordinateSystem;
    for (const pool of this.#pools.values()) pool.releaseAll();

    const nearFade = (owner.nearFade ?? (adapter.inHeadset ? headsetFade : 0)) * adapter.metre;
    for (const batch of selection ? world.select(adapter.camera, selection) : world.batches(adapter.camera)) {
      if (batch.view.flat && (!screenSpace || adapter.inHeadset || !batch.material.sheet)) continue;
      try {
        this.#add(batch, nearFade);
      } catch (error) {
        this.#report(error);
      }
    }
  }

  /** Makes the meshes visible to the render that is starting with a camera. */
  show(renderer: WebGLRenderer, camera: Camera, layers: Layers): void {
    // With reversed depth, r185 reverses its whole sorted list of objects, whatever their renderOrder.
    const backwards = REVISION === "185" && camera.reversedDepth && renderer.sortObjects;
    for (let i = 0; i < this.#count; i++) {
      const mesh = this.#used[i];
      mesh.visible = true;
      mesh.layers = layers;
      mesh.renderOrder = Math.abs(mesh.renderOrder) * (backwards ? -1 : 1);
      if (mesh instanceof BatchMesh) mesh.orderPasses(backwards);
    }
  }

  hide(): void {
    for (let i = 0; i < this.#count; i++) this.#used[i].visible = false;
  }

  dispose(): void {
    for (const pool of this.#pools.values()) pool.dispose();
    this.#sceneBuffers.dispose();
    this.#used.length = this.#count = 0;
  }

  #add(batch: Batch, nearFade: number): void {
    const { material, view } = batch;
    const { sheet, shading, kind } = material;
    const shape = sheet ? null : (material.mesh as "cube" | "shard");
    const override = shape && this.#owner.meshes[shape];
    if (override) {
      const meshes = this.#pool(`host ${shape}`, (capacity) => new HostMeshes(capacity)).take(batch.length);
      meshes.fill(batch, override, nearFade);
      meshes.castShadow = this.#owner.castShadow;
      meshes.receiveShadow = this.#owner.receiveShadow;
      this.#use(meshes, view, true);
      return;
    }
    const sources = picturesOf(material).map((picture) => (picture ? this.#sourceOf(picture.sheet) : undefined));
    if (sources.includes(null)) return;
    const source = sources[0] ?? null;
    const shader = shading ? named(this.#owner.shaders, shading.shader) : undefined;
    const game = shading && (shader && !failed.has(`${shader.source}`) ? `${shader.source}` : "");

    const { camera, pixelRatio, up, inHeadset } = this.adapter;
    const width = camera.width * pixelRatio;
    const height = camera.height * pixelRatio;
    toPixels.a = toPixels.d = pixelRatio;
    projection.set(view, toPixels, width, height);
    const hasVertices = source && kind !== "sprites";
    if (hasVertices) vertices[kind](batch, projection, source.placement);
    if (shading) attributes.fill(batch, hasVertices ? vertices : null);
    const total = hasVertices ? vertices.count : batch.length;
    const unit = hasVertices ? 3 : 1;
    const blend = material.factors ? null : material.blend;
    const readsTarget = blend === "overlay" || (blend === "multiply" && !this.#sceneBuffers.opaque);
    // On a headset's GPU, each copy of the target costs too much of a frame to make several.
    const run = readsTarget && !inHeadset ? unit * Math.ceil(total / unit / maxRuns) : total;
    for (let first = 0; first < total; first += run) {
      const count = Math.min(run, total - first);
      const mesh = this.#take(hasVertices ? "ribbons" : (shape ?? "sprites"), game, count);
      if (mesh instanceof ShadedMesh) mesh.setShading(material, sources, shader, attributes, first, count);
      if (mesh.geometry instanceof RibbonGeometry) mesh.geometry.fill(vertices, first, count);
      else mesh.geometry.fill(batch, first, count);
      mesh.values.setProjection(projection);
      mesh.values.setTarget(width, height, -1);
      mesh.values.set("up", up);
      mesh.setBatch(batch, sheet && this.#sheets.get(sheet).frames, source, nearFade);
      this.#use(mesh, view, mesh.writesDepth);
    }
  }

  /** Returns null if the sheet names a texture that still loads. */
  #sourceOf(sheet: Sheet): Source | null {
    const { name } = sheet;
    if (!name) return this.#sheets.get(sheet).source;
    const texture = named(this.#owner.sprites, name);
    if (!texture) throw missingSprite(name);
    return sourceOf(texture, this.#rendersUpwards);
  }

  /** Meshes that write depth are drawn first, so that they hide the sprites behind them. */
  #use(mesh: Mesh, view: View, writesDepth: boolean): void {
    this.#used[this.#count++] = mesh;
    mesh.renderOrder = this.#count * orderStep + (mesh instanceof HostMeshes ? 0 : writesDepth ? firstOwnOrder : 0.5);
    this.adapter.layerMatrix(view, mesh.matrix);
    mesh.updateMatrixWorld(true);
  }

  /** Returns an unused mesh for this many entries or vertices. game is as for BatchMesh. */
  #take(form: Form, game: string | null, count: number): BatchMesh<InstanceGeometry | RibbonGeometry> {
    const make = (capacity: number) => {
      const kind = form === "sprites" || form === "ribbons" ? form : "meshes";
      const geometry =
        form === "ribbons"
          ? new RibbonGeometry(capacity)
          : new InstanceGeometry(this.#backend, capacity, kind === "meshes");
      const buffers = this.#sceneBuffers;
      return game === null
        ? new BatchMesh(geometry, kind, this.#backend, buffers)
        : new ShadedMesh(geometry, kind, this.#backend, buffers, game, capacity);
    };
    return this.#pool(game === null ? form : `${form} ${game}`, make).take(count);
  }

  /** Returns the pool with a key. If there is none, it makes one whose meshes come from make. */
  #pool<T extends Mesh>(key: string, make: (capacity: number) => T): MeshPool<T> {
    const pool =
      this.#pools.get(key) ??
      new MeshPool((capacity) => {
        const mesh = make(capacity);
        mesh.visible = false;
        mesh.frustumCulled = false; // the core has culled
        mesh.matrixAutoUpdate = false;
        mesh.raycast = () => {};
        this.#parent.add(mesh);
        return mesh;
      });
    this.#pools.set(key, pool);
    return pool as MeshPool<T>;
  }
}

/** Returns layers that pass what the given ones do, but of an ArrayCamera's cameras only one. */
export function layersOfOne(layers: Layers, camera: Camera, cameras: readonly Camera[]): Layers {
  const isOthers = (tested: Layers) => cameras.some((other) => other !== camera && other.layers === tested);
  const test = (tested: Layers) => layers.test(tested) && !isOthers(tested);
  return Object.assign(new Layers(), { mask: layers.mask, test });
}

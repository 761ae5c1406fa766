import { type ArrayCamera, type Camera, Group, LOD, Matrix4, type Texture, type WebGLRenderer } from "three";
import { type Check, checkKeys, checkOptions, number, object, refuse } from "../core/check.ts";
import { type Report, reporter } from "../draw/report.ts";
import { checkShaders, type Shader } from "../draw/shading.ts";
import type { Camera as MoteCamera, Selection, World } from "../index.ts";
import type { Backend } from "./backend.ts";
import { CameraMeshes, layersOfOne } from "./camera-meshes.ts";
import type { MeshOverride } from "./host-meshes.ts";
import { Sheets } from "./sheets.ts";

/** Each of these is also a property of the object, and can be changed between frames. */
export interface MoteObjectOptions {
  /** The part of the world to draw. The default is all of it. */
  selection?: Selection | null;
  /** The textures for `"sprite": {"name": ...}`. They stay the host's to dispose of. */
  sprites?: Record<string, Texture>;
  /** The game's own shaders, for `"material": {"shader": ...}`. A uniform takes any value that three.js does. */
  shaders?: Record<string, Shader>;
  /** What to draw for `"mesh": "cube"` and `"shard"`, in place of the built-in ones. */
  meshes?: { cube?: MeshOverride; shard?: MeshOverride };
  /** The metres over which a sprite fades where it meets the scene. It needs a depth texture. The default is 0. */
  softness?: number;
  /** The scene's depth, as the same camera sees it. The default is the depth texture of the target being drawn on. */
  depthTexture?: Texture | null;
  /** The metres from the eyes at which particles start to fade. The default is 0.5 in a headset, and otherwise 0. */
  nearFade?: number | null;
}

/** Past this many further cameras between two updates, their meshes are reused in turn. */
const maxOtherCameras = 64;

const optionChecks: Record<keyof MoteObjectOptions, Check> = {
  selection: object,
  sprites: object,
  shaders: checkShaders,
  meshes: (value, name) => checkKeys(value as object, ["cube", "shard"], name),
  softness: number,
  depthTexture: object,
  nearFade: number,
};

/** All of MoteObject that does not depend on the kind of renderer, R. */
export abstract class WorldObject<R = unknown> extends Group {
  readonly world: World;
  selection: Selection | null;
  sprites: Record<string, Texture>;
  shaders: Record<string, Shader>;
  meshes: { cube?: MeshOverride; shard?: MeshOverride };
  softness: number;
  depthTexture: Texture | null;
  nearFade: number | null;

  readonly #sheets: Sheets = new Sheets();
  /** Holds the meshes. It is a LOD because a render calls a LOD's update with its camera, before listing its children. */
  readonly #container: LOD = new LOD();
  /** The meshes for the last update's camera. */
  readonly #main: CameraMeshes;
  readonly #backend: Backend;
  readonly #report: Report = reporter();
  /**
   * The meshes for other cameras. Each needs its own, because a mirror renders in the middle of another camera's
   * render. An update frees them all for the next cameras to take.
   */
  readonly #others: { camera: Camera | null; meshes: CameraMeshes }[] = [];
  #nextOther: number = 0;
  // What the last update was given, where its camera was, and the renderer's target then.
  #renderer: WebGLRenderer | null = null;
  #camera: Camera | null = null;
  readonly #pose: Matrix4 = new Matrix4();
  #target: object | null = null;
  #disposed: boolean = false;

  /** @internal */
  constructor(world: World, options: MoteObjectOptions, backend: Backend, moreChecks?: Record<string, Check>) {
    super();
    if (world?.dimensions !== 3) throw new Error("mote: MoteObject needs a world from createWorld({ dimensions: 3 })");
    checkOptions(options, { ...optionChecks, ...moreChecks }, "MoteObject: options");
    this.name = "mote";
    this.world = world;
    this.selection = options.selection ?? null;
    this.sprites = options.sprites ?? {};
    this.shaders = options.shaders ?? {};
    this.meshes = options.meshes ?? {};
    this.softness = options.softness ?? 0;
    this.depthTexture = options.depthTexture ?? null;
    this.nearFade = options.nearFade ?? null;
    this.#backend = backend;
    this.#main = this.#createMeshes();
    this.#container.update = (camera) => {
      try {
        this.#showFor(camera);
      } catch (error) {
        this.#report(error);
      }
    };
    this.add(this.#container);
  }

  /** What the last update saw, in the world's coordinates, for World.setView. In a headset it holds both eyes' views. */
  get view(): Readonly<MoteCamera> {
    return this.#main.adapter.camera;
  }

  /**
   * Takes the world's particles as a camera sees them. Call it before each render; it never steps the world. Any
   * other camera that renders the scene, such as a mirror's, takes its own view of them as it renders. A batch that
   * cannot be drawn is left out, and its error is reported once.
   */
  update(renderer: R, camera: Camera): void {
    if (this.#disposed) return;
    this.#backend.check(renderer);
    if (!camera?.isCamera) refuse("MoteObject.update: camera", "a camera", camera);
    try {
      this.#fill(renderer as WebGLRenderer, camera);
    } catch (error) {
      this.#report(error);
    }
  }

  #fill(renderer: WebGLRenderer, camera: Camera): void {
    const { xr } = renderer;
    camera.updateWorldMatrix(true, false);
    this.#container.updateWorldMatrix(true, false);
    this.#container.layers = this.layers;
    if (xr.enabled && xr.isPresenting && xr.cameraAutoUpdate) xr.updateCamera(camera as ArrayCamera);
    this.#renderer = renderer;
    this.#camera = camera;
    this.#pose.copy(camera.matrixWorld);
    this.#target = renderer.getRenderTarget();
    for (const other of this.#others) other.camera = null;
    this.#nextOther = 0;
    this.#sheets.release(false);
    this.#main.fill(renderer, camera, this.depthTexture, true);
  }

  /** Another object that draws the same world. */
  override clone(): this {
    const Kind = this.constructor as new (world: World, options: MoteObjectOptions) => this;
    return new Kind(this.world, this).copy(this, false);
  }

  /** Frees what it holds on the GPU, and draws nothing after this. The world lives on. */
  override dispose(): void {
    this.#disposed = true;
    this.#renderer = null;
    this.#main.dispose();
    for (const { meshes } of this.#others.splice(0)) meshes.dispose();
    this.#sheets.release(true);
    this.dispatchEvent({ type: "dispose" });
  }

  #createMeshes(): CameraMeshes {
    return new CameraMeshes(this, this.#container, this.#sheets, this.#backend, this.#report);
  }

  /** Shows the meshes that suit the camera of a render that is starting, and hides the rest. */
  #showFor(camera: Camera): void {
    const renderer = this.#renderer;
    if (!renderer) return;
    this.#main.hide();
    for (const { meshes } of this.#others) meshes.hide();
    const isHeadset = camera === renderer.xr.getCamera();
    const { cameras } = camera as Partial<ArrayCamera>;
    if (cameras && !isHeadset) {
      for (const one of cameras) {
        this.#fillOther(renderer, one).show(renderer, camera, layersOfOne(this.layers, one, cameras));
      }
      return;
    }
    const isFilled = this.#main.adapter.inHeadset
      ? isHeadset
      : camera === this.#camera && camera.matrixWorld.equals(this.#pose);
    (isFilled ? this.#main : this.#fillOther(renderer, camera)).show(renderer, camera, this.layers);
  }

  #fillOther(renderer: WebGLRenderer, camera: Camera): CameraMeshes {
    let other = this.#others.find((other) => other.camera === camera);
    if (!other) {
      const index = this.#nextOther++ % maxOtherCameras;
      this.#others[index] ??= { camera, meshes: this.#createMeshes() };
      other = this.#others[index];
      other.camera = camera;
    }
    const isMain = camera === this.#camera;
    // A camera that draws on another target is a mirror's or a probe's, where screen-space particles do not belong.
    const screenSpace = isMain || renderer.getRenderTarget() === this.#target;
    other.meshes.fill(renderer, camera, isMain ? this.depthTexture : null, screenSpace);
    return other.meshes;
  }
}

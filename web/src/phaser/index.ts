import { CANVAS, type Cameras, GameObjects, type Renderer, type Scene, type Textures } from "phaser";
import { checkOptions, flag, object, refuse, text } from "../core/check.ts";
import { type Report, reporter } from "../draw/report.ts";
import { checkShaders, type Shader } from "../draw/shading.ts";
import { named } from "../draw/sheet.ts";
import type { Batch, Camera, Instance, World } from "../index.ts";
import { canvasBackendOf, loadCanvasBackend, webglBackendOf } from "./backends.ts";
import { findFrame, frameOf } from "./frames.ts";
import type { Look } from "./look.ts";
import { extractCamera, type Viewport } from "./view.ts";

export type { Shader };

type Matrix = GameObjects.Components.TransformMatrix;

export interface MoteGameObjectOptions {
  /** Draws only this layer of the world. */
  layer?: string;
  /** Draws only this instance, which was played with `apart`. */
  instance?: Instance;
  /** The pictures for `"sprite": {"name": ...}`. Other names are looked up in the game's textures and atlases. */
  sprites?: Record<string, Textures.Frame | Textures.Texture>;
  /** The game's own shaders, for `"material": {"shader": ...}`. A sampler2D takes a Texture. */
  shaders?: Record<string, Shader>;
  /** Draws sprites on whole pixels. */
  snap?: boolean;
  /** For a 3D world: the camera that sees it. Its picture lies to the right of the object's position, and below. */
  camera?: Camera;
}

const optionChecks = {
  layer: text,
  instance: object,
  sprites: object,
  shaders: checkShaders,
  snap: flag,
  camera: object,
};

/**
 * Shows a world, one layer or one instance in a Phaser scene. The world's coordinates are the object's own. The game
 * updates the world, and destroying the object leaves the world alone.
 */
export class MoteGameObject extends GameObjects.Extern {
  readonly world: World;
  layer: string | undefined;
  instance: Instance | undefined;
  sprites: Record<string, Textures.Frame | Textures.Texture>;
  shaders: Record<string, Shader>;
  snap: boolean;
  camera: Camera | undefined;
  readonly #report: Report = reporter();

  constructor(scene: Scene, world: World, options: MoteGameObjectOptions = {}) {
    if (!scene?.sys?.game) refuse("MoteGameObject: scene", "a scene of a Phaser game", scene);
    if (!world?.batches) refuse("MoteGameObject: world", "one that createWorld gave", world);
    checkOptions(options, optionChecks, "MoteGameObject: options");
    super(scene);
    this.type = "MoteGameObject";
    this.world = world;
    this.layer = options.layer;
    this.instance = options.instance;
    this.sprites = options.sprites ?? {};
    this.shaders = options.shaders ?? {};
    this.snap = options.snap ?? false;
    this.camera = options.camera;
    if (scene.sys.renderer?.type === CANVAS) loadCanvasBackend();
  }

  /** Phaser's WebGL renderer calls this. A batch that cannot be drawn is left out, and its error is reported once. */
  override render(
    _renderer: Renderer.WebGL.WebGLRenderer,
    context: Renderer.WebGL.DrawingContext,
    matrix: Matrix,
  ): void {
    try {
      const camera = context.camera as Cameras.Scene2D.Camera;
      // A camera with filters or alpha draws on a texture of its own size, and applies those afterwards.
      const viewport = context.useCanvas ? camera : { x: 0, y: 0, width: camera.width, height: camera.height };
      const batches = this.#batches(matrix, viewport);
      if (batches.length) webglBackendOf(this.scene).draw(batches, matrix, this.#look(1), context);
    } catch (error) {
      this.#report(error);
    }
  }

  /** Phaser's Canvas renderer calls this. */
  renderCanvas(
    renderer: Renderer.Canvas.CanvasRenderer,
    _self: this,
    camera: Cameras.Scene2D.Camera,
    parent?: Matrix,
  ): void {
    try {
      const matrix = GameObjects.GetCalcMatrix(this, camera, parent).calc;
      const batches = this.#batches(matrix, camera);
      const look = this.#look(camera.alpha);
      if (batches.length) canvasBackendOf(this.scene)?.draw(batches, matrix, look, renderer.currentContext);
    } catch (error) {
      this.#report(error);
    }
  }

  /** Returns what the viewport shows, and changes the matrix to lead from the batches' pixels to the target's. */
  #batches(matrix: Matrix, viewport: Viewport): readonly Batch[] {
    const { world, layer, instance } = this;
    if (world.disposed || matrix.a * matrix.d === matrix.b * matrix.c) return [];
    matrix.scale(this.flipX ? -1 : 1, this.flipY ? -1 : 1);
    const camera = this.camera ?? extractCamera(matrix, viewport);
    return layer === undefined && !instance ? world.batches(camera) : world.select(camera, { layer, instance });
  }

  #look(opacity: number): Look {
    return {
      alpha: this.alphaTopLeft * opacity, // a container fades only its children's corners
      tint: this.tintTopLeft,
      snap: this.snap,
      shaders: this.shaders,
      frame: (name) => frameOf(named(this.sprites, name)) ?? findFrame(this.scene.sys.textures, name),
      report: this.#report,
    };
  }
}

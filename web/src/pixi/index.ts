import { type Bounds, Cache, type ContainerOptions, RenderContainer, type Renderer, Texture } from "pixi.js";
import { checkOptions, flag, object, refuse, suggest, text } from "../core/check.ts";
import { type Report, reporter } from "../draw/report.ts";
import { checkShaders, type Shader } from "../draw/shading.ts";
import { missingSprite, named } from "../draw/sheet.ts";
import type { Batch, Camera, Instance, World } from "../index.ts";
import { addBatch } from "./bounds.ts";
import { Bridge } from "./bridge.ts";

export type { Shader };

export interface MoteContainerOptions extends ContainerOptions {
  /** Draws only this layer of the world. */
  layer?: string;
  /** Draws only this instance, which was played with `apart`. */
  instance?: Instance;
  /** The textures for `"sprite": {"name": ...}`, such as a spritesheet's. Other names come from PixiJS's cache. */
  sprites?: Record<string, Texture>;
  /** The game's own shaders, for `"material": {"shader": ...}`. A sampler2D takes a Texture. */
  shaders?: Record<string, Shader>;
  /** Draws sprites on whole pixels. */
  snap?: boolean;
  /** Culls, and moves layers by their ratios. Without one, the world's coordinates are the container's own. */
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

/** A container takes any property as an option, so only a key that looks like one of mote's is a mistake. */
const isForPixi = (key: string): boolean =>
  key in RenderContainer.prototype || !suggest(key, Object.keys(optionChecks));

/**
 * Shows a world, one layer or one instance in a PixiJS scene. It takes its transform, alpha, tint, masks and filters
 * from the scene graph. The game updates the world, and destroying the container leaves the world alone.
 */
export class MoteContainer extends RenderContainer {
  readonly world: World;
  layer: string | undefined;
  instance: Instance | undefined;
  sprites: Record<string, Texture>;
  shaders: Record<string, Shader>;
  snap: boolean;
  camera: Camera;

  constructor(world: World, options: MoteContainerOptions = {}) {
    if (!world?.batches) refuse("MoteContainer: world", "one that createWorld gave", world);
    checkOptions(options, optionChecks, "MoteContainer: options", Object.keys(options).filter(isForPixi));
    const { layer, instance, sprites, shaders, snap, camera, ...rest } = options;
    super({ label: "MoteContainer", ...rest });
    this.world = world;
    this.layer = layer;
    this.instance = instance;
    this.sprites = sprites ?? {};
    this.shaders = shaders ?? {};
    this.snap = snap ?? false;
    this.camera = camera ?? {};
  }

  /** Where the particles are now. Filters and culling ask for it. */
  override get bounds(): Bounds {
    const bounds = this._bounds.clear();
    for (const batch of this.#batches()) {
      const name = batch.material.sheet?.name;
      addBatch(bounds, batch, (name && this.#texture(name)) || Texture.EMPTY);
    }
    if (bounds.isEmpty()) bounds.set(0, 0, 0, 0);
    return bounds;
  }

  /** PixiJS calls this. A batch that cannot be drawn is left out, and its error is reported once. */
  override render(renderer: Renderer): void {
    try {
      const batches = this.#batches();
      if (batches.length) Bridge.of(renderer)?.draw(batches, this, this.#find, this.#report);
    } catch (error) {
      this.#report(error);
    }
    this.onViewUpdate(); // so that PixiJS does not keep the bounds of this frame
  }

  #batches(): readonly Batch[] {
    const { world, camera, layer, instance } = this;
    try {
      if (world.disposed) return [];
      return layer === undefined && !instance ? world.batches(camera) : world.select(camera, { layer, instance });
    } catch (error) {
      this.#report(error);
      return [];
    }
  }

  #texture(name: string): Texture | undefined {
    const texture = named(this.sprites, name) ?? (Cache.has(name) ? Cache.get(name) : undefined);
    return texture instanceof Texture && !texture.destroyed ? texture : undefined;
  }

  readonly #report: Report = reporter();

  readonly #find = (name: string): Texture => {
    const texture = this.#texture(name);
    if (!texture) throw missingSprite(name);
    return texture;
  };
}

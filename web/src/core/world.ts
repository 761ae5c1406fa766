import { BatchReader } from "./batches.ts";
import * as calls from "./calls.gen.ts";
import { checkKeys, number, refuse } from "./check.ts";
import type { Batch, Camera, Line, Point, Vec3 } from "./drawing.ts";
import { type Effect, emptyEffect, Loader } from "./effect.ts";
import { onFileChange } from "./file-changes.ts";
import { type Instance, Instances } from "./instance.ts";
import { Library } from "./library.ts";
import { Link } from "./link.ts";
import { Materials } from "./materials.ts";
import { coreFile, moduleOf } from "./module.ts";
import {
  type Config,
  keysOfConfig,
  type PlayOptions,
  type PointSource,
  type Selection,
  type Stats,
} from "./options.gen.ts";
import type { LoadOptions, Particle, WorldEvent } from "./options.ts";
import type { Checked, EffectSource } from "./source.ts";

const none: readonly never[] = Object.freeze([]);

/** Fetches the core, the first time, and returns an empty world with a memory of its own. */
export async function createWorld(config: Config = {}): Promise<World> {
  checkKeys(config, keysOfConfig, "createWorld: config");
  for (const [key, value] of Object.entries(config)) {
    if (key !== "seed" && typeof value === "number" && !Number.isFinite(value)) refuse(key, "a finite number", value);
  }
  return new World(await Link.start(await moduleOf(coreFile(config.wasm))), { ...config });
}

/** Plays effects. Times are seconds. A number that is not finite makes the call that was given it do nothing. */
export class World extends calls.WorldCalls {
  readonly dimensions: 2 | 3;
  /** The time of one step. */
  readonly stepDuration: number;
  /** The code that the world runs: "simd128". */
  readonly kernel: string;

  /** @internal */
  readonly link: Link;
  private readonly loader: Loader;
  private readonly library: Library;
  private readonly handles: Instances;
  private readonly materials: Materials;
  private readonly reader: BatchReader;
  private readonly life = new AbortController();
  private readonly following = new AbortController();

  /** @internal */
  constructor(link: Link, config: Config) {
    super();
    const preference =
      config.reducedMotion == null ? globalThis.matchMedia?.("(prefers-reduced-motion: reduce)") : undefined;
    const facts = calls.create(link, { ...config, reducedMotion: config.reducedMotion ?? preference?.matches });
    this.dimensions = facts.dimensions;
    this.stepDuration = facts.stepDuration;
    this.kernel = facts.kernel;
    this.link = link;
    this.loader = new Loader(link, config, this.life.signal);
    this.library = new Library(link, () => this.materials.forget());
    this.handles = new Instances(link, this.library);
    this.materials = new Materials(link);
    this.reader = new BatchReader(link, this.materials, [
      "default",
      ...(config.layers ?? []).map((layer) => layer.name),
    ]);
    const follow = ({ matches }: MediaQueryListEvent) => calls.setReducedMotion(link, matches);
    preference?.addEventListener("change", follow, { signal: this.following.signal });
  }

  get disposed(): boolean {
    return this.life.signal.aborted;
  }

  /**
   * Frees the world's memory. From then on it is empty, and its methods do nothing, but for hash and snapshot, which
   * throw. A load that is under way gives an empty effect.
   */
  dispose(): void {
    this.life.abort();
    this.following.abort();
    this.link.end("mote: the world has been disposed of");
    this.materials.forget();
    this.reader.release();
  }

  /**
   * Reads an effect, with its images and fonts, and preloads it. The source is an object, JSON as text or bytes, a URL
   * or a preset's name. Faults in it come as an EffectError. Equal effects share their memory.
   */
  async load<const Source extends EffectSource>(source: Checked<Source>, options: LoadOptions = {}): Promise<Effect> {
    try {
      const effect = this.library.load(await this.loader.load(source, options));
      this.materials.paint();
      onFileChange(source, this.life.signal, () => this.loadAgain(effect, source, options));
      return effect;
    } catch (error) {
      if (this.disposed) return emptyEffect;
      throw error;
    }
  }

  /** Puts what an effect's source now holds in its place, unless it has been unloaded. */
  private async loadAgain(effect: Effect, source: object | string, options: LoadOptions): Promise<void> {
    const updated = await this.loader.load(source, options);
    if (!this.library.idOf(effect)) return;
    this.library.reload(effect, this.library.load(updated));
    this.materials.paint();
  }

  /** Makes room for an effect from another world, or one that was unloaded, or says why it cannot play here. */
  preload(effect: Effect): void {
    this.library.preload(effect);
  }

  /** Kills an effect's instances, and frees the room that it took unless an equal effect is still loaded. */
  unload(effect: Effect): void {
    if (this.library.unload(effect)) return;
    for (const instance of this.instances()) if (instance.played === effect) instance.kill();
  }

  /** Puts a new version of an effect in the place of an old one, while it plays. Both then mean the new one. */
  reload(old: Effect, updated: Effect): void {
    this.library.reload(old, updated);
  }

  /** Returns points for setTargets from an image or a text: centred on the origin, with y down. */
  points(source: PointSource): Promise<Vec3[]> {
    return this.loader.points(source);
  }

  /** Starts an instance. A mistake, such as an unknown layer, throws. A full world gives an instance that has ended. */
  play(effect: Effect, options?: PlayOptions): Instance;
  play(effect: Effect, options?: PlayOptions, more?: unknown): Instance {
    // The overlay's play takes a place and then options, which would be lost here.
    if (typeof options === "object" && more?.constructor === Object) {
      throw new TypeError("mote: world.play takes the place and the options in one object: { x, y, ...options }");
    }
    const id = calls.play(this.link, this.library.play(effect), options);
    return this.handles.add(id, this.link.result(1), effect);
  }

  /** Lets time pass, and runs the steps that have come due. */
  update(seconds: number): void {
    this.startFrame();
    calls.update(this.link, seconds);
  }

  /** Runs exactly one step, even when the world is frozen. */
  step(): void {
    this.startFrame();
    calls.step(this.link);
  }

  private startFrame(): void {
    this.link.trimNames();
    this.handles.nextFrame();
  }

  /** Returns what a camera sees, in drawing order. The list is valid for as long as its batches are. */
  batches(camera?: Camera): readonly Batch[] {
    calls.batches(this.link, camera);
    return this.reader.read();
  }

  /** Is batches for a part of the world, so that a game can draw its own things in between. */
  select(camera: Camera, selection: Selection): readonly Batch[] {
    calls.select(this.link, camera, selection);
    return this.reader.read();
  }

  /** Returns the outlines of emitters' shapes (green), colliders (red) and instances' bounds (blue). */
  debugLines(camera?: Camera): Line[] {
    return this.reader.lines(camera);
  }

  /** Returns what happened in the last update, and in the calls just before it. */
  events(): readonly WorldEvent[] {
    return calls.countEvents(this.link) === 0 ? none : this.withInstances(calls.events(this.link));
  }

  /** Returns every live particle, for tests and tools. */
  particles(): Particle[] {
    return this.withInstances(calls.particles(this.link));
  }

  /** Returns the instances that are alive. */
  instances(): Instance[] {
    const find = this.handles.finder();
    return calls.instances(this.link).map(({ instance, token }) => find(instance, token));
  }

  /** Returns the instance with an id. If there is none, the result has ended. */
  instance(id: number): Instance {
    return this.handles.finder()(number(id, "instance: id"), calls.tokenOf(this.link, id));
  }

  private withInstances<T>(items: { instance: number; token: number }[]): T[] {
    const find = this.handles.finder();
    return items.map(({ token, ...item }) => ({ ...item, instance: find(item.instance, token) }) as T);
  }

  /** Calms every effect, or does not, whatever the page's preference is from now on. */
  setReducedMotion(on: boolean): void {
    calls.setReducedMotion(this.link, on);
    this.following.abort();
  }

  /**
   * Says why the last refused call did nothing, and then forgets it. Ask it when an effect does not show. It also covers
   * the refusals that do not throw, such as a full world or a number that is not finite.
   */
  err(): Error | null {
    const cause = this.link.program.ended ?? calls.err(this.link).cause;
    return cause === undefined ? null : new Error(cause);
  }

  effectStats(effect: Effect): Stats {
    return calls.effectStats(this.link, this.library.idOf(effect));
  }

  /** Returns a hash of the simulated state: the same 16 hex digits as in Go, for the same calls and seeds. */
  hash(): string {
    if (this.link.program.ended) throw new Error(this.link.program.ended);
    return calls.hash(this.link).toString(16).padStart(16, "0");
  }

  /** Returns the world's whole state, which Go can open too. It names effects, but does not hold them. */
  snapshot(): Uint8Array {
    this.library.keepAll();
    return calls.snapshot(this.link).data;
  }

  /** Puts the world in a snapshot's state. It finds effects by name among those loaded, and lost tells what it could not keep. On an error the world is left as it was. */
  restore(snapshot: Uint8Array | ArrayBuffer): void {
    this.library.keepAll();
    calls.restore(this.link, snapshot);
  }

  /** Returns a 3D camera turned to face a target, with +y up. */
  lookAt(camera: Camera, target: Point): Camera {
    return { ...camera, orientation: calls.lookAt(this.link, camera, target) };
  }
}

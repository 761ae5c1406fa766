import { BatchReader } from "./batches.ts";
import type { Batch, Camera, Line, Point, Quat, Vec3 } from "./drawing.ts";
import { type Effect, Library } from "./effect.ts";
import { resolve } from "./files.ts";
import { type Instance, Instances } from "./instance.ts";
import { choose, halves, Link, numbersOf, packColor, putCamera, putPoint, putQuat } from "./link.ts";
import { Materials } from "./materials.ts";
import type * as options from "./options.ts";

const qualities = ["high", "medium", "low"] as const;
const anywhere = {};
const none: readonly never[] = Object.freeze([]);

// biome-ignore format: in the order that the core gives them
const statNames = [
  "updateTime", "fillTime", "active", "capacity", "instances", "batches", "culled", "peak",
  "emitted", "dropped", "replaced", "moved", "refused", "droppedEvents", "steps", "spawnRate",
] as const;

/** Fetches the core, the first time, and returns an empty world with a memory of its own. */
export async function createWorld(config: options.Config = {}): Promise<World> {
  return new World(await Link.start(resolve(config.wasm ?? new URL("./mote.wasm", import.meta.url))), { ...config });
}

/** Plays effects. Times are seconds. A number that is not finite makes the call that was given it do nothing. */
export class World {
  readonly dimensions: 2 | 3;
  /** The time of one step. */
  readonly stepDuration: number;
  /** The code that the world runs: "simd128". */
  readonly kernel: string;

  private readonly link: Link;
  private readonly library: Library;
  private readonly handles: Instances;
  private readonly materials: Materials;
  private readonly reader: BatchReader;
  private readonly life = new AbortController();
  private readonly following = new AbortController();

  /** @internal */
  constructor(link: Link, config: options.Config) {
    const { layers = [], capacity = 0, dimensions = 0, stepRate = 0, maxCapacity = 0 } = config;
    const { maxInstances = 0, maxEvents = 0, maxTargets = 0, maxCatchUp = 0, frameBudget = 0 } = config;
    const preference =
      config.reducedMotion === undefined ? globalThis.matchMedia?.("(prefers-reduced-motion: reduce)") : undefined;
    // biome-ignore format: a topic to a line
    link.args.set([
      capacity, ...halves(config.seed ?? 0), dimensions, stepRate, maxInstances, maxEvents, maxTargets,
      choose("policy", ["drop", "replace", "grow"], config.policy), maxCapacity,
      maxCatchUp, choose("catchUp", ["skip", "fast-forward", "restart"], config.catchUp),
      choose("quality", qualities, config.quality), config.reducedMotion || preference?.matches ? 1 : 0,
      frameBudget, config.timed ? 1 : 0,
    ]);
    const facts = link.program.call<Pick<World, "dimensions" | "stepDuration" | "kernel">>(
      "create",
      layers.flatMap((l) => [l.name ?? "", Float64Array.of(l.capacity ?? 0, l.projection ?? 0, l.overlay ? 1 : 0)]),
    );
    this.dimensions = facts.dimensions;
    this.stepDuration = facts.stepDuration;
    this.kernel = facts.kernel;
    this.link = link;
    this.library = new Library(link, config, this.life.signal);
    this.handles = new Instances(link, this.library);
    this.materials = new Materials(link.program);
    this.reader = new BatchReader(link, this.materials, ["default", ...layers.map((layer) => layer.name)]);
    const follow = ({ matches }: MediaQueryListEvent) => link.send("setReducedMotion", matches);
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
    this.link.program.end("mote: the world has been disposed of");
    this.link.args.fill(0);
    this.materials.forget();
    this.reader.release();
  }

  /**
   * Reads an effect, with its images and fonts, and preloads it. The source is an object, JSON as text or bytes, a URL
   * or a preset's name. Faults in it come as an EffectError.
   */
  async load(source: object | string | URL, options: options.LoadOptions = {}): Promise<Effect> {
    const effect = await this.library.load(source, options);
    if (!this.disposed) this.materials.sheet(0); // painted now, and not in the first frame
    this.link.go.collect();
    return effect;
  }

  /** Makes room for an effect from another world, or one that was unloaded, or says why it cannot play here. */
  preload(effect: Effect): void {
    this.library.preload(effect);
  }

  /** Kills an effect's instances, and frees the room that it took. */
  unload(effect: Effect): void {
    this.library.unload(effect);
    this.materials.forget();
  }

  /** Puts a new version of an effect in the place of an old one, while it plays. Both then mean the new one. */
  reload(old: Effect, updated: Effect): void {
    this.library.reload(old, updated);
    this.materials.forget();
  }

  /** Returns points for setTargets from an image or a text: centred on the origin, with y down. */
  points(source: options.PointSource): Promise<Vec3[]> {
    return this.library.points(source);
  }

  /** Starts an instance. What cannot start is counted in the stats, and gives an instance that has ended. */
  play(effect: Effect, options: options.PlayOptions = anywhere): Instance {
    const { link } = this;
    const id = this.library.need(effect);
    const layer = link.name(options.layer);
    const a = link.args;
    a[0] = id;
    putPoint(a, 1, options);
    a[4] = options.rotation ?? 0;
    putQuat(a, 5, options.orientation);
    a[9] = options.scale ?? 0;
    a[10] = options.mirror ? 1 : 0;
    a[11] = options.tint === undefined ? 0 : packColor(options.tint);
    a[12] = a[13] = 0;
    if (options.seed) a.set(halves(options.seed), 12);
    a[14] = layer;
    a[15] = options.sortKey ?? 0;
    a[16] = options.apart ? 1 : 0;
    link.go.play();
    return this.handles.add(link.args[0]);
  }

  /** Lets time pass, and runs the steps that have come due. */
  update(seconds: number): void {
    this.link.trimNames();
    this.handles.nextFrame();
    this.link.args[0] = seconds;
    this.link.go.update();
  }

  /** Runs exactly one step, even when the world is frozen. */
  step(): void {
    this.link.trimNames();
    this.handles.nextFrame();
    this.link.go.step();
  }

  /** Returns what a camera sees, in drawing order. The list and its batches are valid until the world is next used. */
  batches(camera: Camera = anywhere): readonly Batch[] {
    putCamera(this.link.args, camera);
    this.link.go.batches();
    return this.reader.read();
  }

  /** Is batches for a part of the world, so that a game can draw its own things in between. */
  select(camera: Camera, { layer, from, to, instance }: options.Selection): readonly Batch[] {
    if (instance && instance.owner !== this.handles) return none;
    const name = this.link.name(layer);
    const a = this.link.args;
    putCamera(a, camera);
    a[14] = name;
    a[15] = from === undefined && to === undefined ? 0 : 1;
    a[16] = from ?? -Infinity;
    a[17] = to ?? Infinity;
    a[18] = instance ? instance.id : -1;
    this.link.go.select();
    return this.reader.read();
  }

  /** Returns the outlines of emitters' shapes (green), colliders (red) and instances' bounds (blue). */
  debugLines(camera: Camera = anywhere): Line[] {
    putCamera(this.link.args, camera);
    return this.reader.lines();
  }

  /** Tells the simulation what the player sees, for the emitters that pause, die or wrap by the view. */
  setView(camera: Camera): void {
    putCamera(this.link.args, camera);
    this.link.go.setView();
  }

  /** Returns what happened in the last update, and in the calls just before it. */
  events(): readonly options.WorldEvent[] {
    return this.link.go.countEvents() === 0 ? none : this.withInstances("events");
  }

  /** Returns every live particle, for tests and tools. */
  particles(): options.Particle[] {
    return this.withInstances("particles");
  }

  /** Returns the instances that are alive. */
  instances(): Instance[] {
    return this.link.list<number>("instances").map(this.handles.finder());
  }

  /** Returns the instance with an id. If there is none, the result has ended. */
  instance(id: number): Instance {
    return this.handles.finder()(id);
  }

  private withInstances<T>(name: string): T[] {
    const find = this.handles.finder();
    return this.link.list<{ instance: number }>(name).map((item) => ({ ...item, instance: find(item.instance) }) as T);
  }

  /** Kills every instance. */
  clear(): void {
    this.link.go.clear();
  }

  /** Removes a layer's particles, and kills the instances that play on it alone. */
  clearLayer(name: string): void {
    this.link.send("clearLayer", this.link.name(name));
  }

  /** Shows or hides a layer. A hidden one is still simulated. */
  setLayerVisible(name: string, visible: boolean): void {
    this.link.send("setLayerVisible", this.link.name(name), visible);
  }

  /** Turns on or off the effects with a name or a tag, now and when they are loaded later. */
  setEnabled(nameOrTag: string, enabled: boolean): void {
    this.link.send("setEnabled", this.link.name(nameOrTag), enabled);
  }

  /** Stops or restarts time. A frozen world is still drawn, from any camera. */
  setFrozen(frozen: boolean): void {
    this.link.send("setFrozen", frozen);
  }

  /** Makes time run that many times as fast, up to 1,000. */
  setTimeScale(scale: number): void {
    this.link.send("setTimeScale", scale);
  }

  /** Moves everything in the world by an offset, as if it had always been there. */
  shiftOrigin(offset: Point): void {
    this.link.send("shiftOrigin", ...numbersOf(offset));
  }

  /** The tier, by which a host can also scale its own effects. */
  quality(): options.Quality {
    return qualities[this.link.go.quality()];
  }

  /** Changes the tier. The governor never rises above it. */
  setQuality(quality: options.Quality): void {
    this.link.send("setQuality", choose("quality", qualities, quality));
  }

  /** Tells the governor how long the host worked on a frame. It needs a frameBudget. */
  reportFrame(seconds: number): void {
    this.link.args[0] = seconds;
    this.link.go.reportFrame();
  }

  reducedMotion(): boolean {
    return this.link.go.reducedMotion() !== 0;
  }

  /** Calms every effect, or does not, whatever the page's preference is from now on. */
  setReducedMotion(on: boolean): void {
    this.following.abort();
    this.link.send("setReducedMotion", on);
  }

  /** Forces random values to their extremes, to see an effect's limits. */
  setRandomness(randomness: "min" | "random" | "max"): void {
    this.link.send("setRandomness", choose("randomness", ["min", "random", "max"], randomness) - 1);
  }

  /** Adds a force, or changes the one with that name. It acts on effects with any of the tags, or with none on all. */
  setForce(name: string, force: options.Force, ...tags: string[]): void {
    const { link } = this;
    const place = [...numbersOf(force.position), ...numbersOf(force.axis)];
    const kind = link.name(force.type);
    link.attempt("setForce", link.name(name), link.tags(tags), kind, ...place, force.strength, force.radius ?? 0);
  }

  /** Adds a collider, or changes the one with that name. An emitter hits it if "collidesWith" has the name or a tag. */
  setCollider(name: string, collider: options.Collider, ...tags: string[]): void {
    const { type, point, normal, center, size, radius = 0 } = collider;
    const shape = [point, normal, center, size].flatMap(numbersOf);
    this.link.attempt("setCollider", ...this.solid(name, collider, tags), this.link.name(type), ...shape, radius);
  }

  /** Adds a grid of open cells, or replaces the one with that name. Emitters hit it as they do a collider. */
  setTiles(name: string, tiles: options.Tiles, ...tags: string[]): void {
    const { origin, cellSize, columns, rows, depth = 0 } = tiles;
    this.link.attempt(
      "setTiles",
      ...this.solid(name, tiles, tags),
      ...numbersOf(origin),
      cellSize,
      columns,
      rows,
      depth,
    );
  }

  private solid(name: string, { response, bounce = 0, friction = 0 }: options.Surface, tags: string[]): number[] {
    const { link } = this;
    return [link.name(name), link.tags(tags), link.name(response === "bounce" ? "" : response), bounce, friction];
  }

  /** Makes a cell of a grid solid or open. In 2D, z is 0. It reports whether there is such a cell. */
  setTile(name: string, x: number, y: number, z: number, solid: boolean): boolean {
    return this.link.send("setTile", this.link.name(name), x, y, z, solid) !== 0;
  }

  removeForce(name: string): void {
    this.link.send("removeForce", this.link.name(name));
  }

  removeCollider(name: string): void {
    this.link.send("removeCollider", this.link.name(name));
  }

  removeTiles(name: string): void {
    this.link.send("removeTiles", this.link.name(name));
  }

  stats(): options.Stats {
    return this.statsOf("stats", 0);
  }

  layerStats(name: string): options.Stats {
    return this.statsOf("layerStats", this.link.name(name));
  }

  effectStats(effect: Effect): options.Stats {
    return this.statsOf("effectStats", this.library.find(effect));
  }

  private statsOf(name: string, subject: number): options.Stats {
    this.link.send(name, subject);
    const a = this.link.args;
    const stats = {} as options.Stats;
    for (let i = 0; i < statNames.length; i++) stats[statNames[i]] = a[i];
    return stats;
  }

  /** Starts a new window for the counts that add up. */
  resetStats(): void {
    this.link.go.resetStats();
  }

  /** Returns a hash of the simulated state: the same 16 hex digits as in Go, for the same calls and seeds. */
  hash(): string {
    this.link.program.call("hash");
    return this.link.wide().toString(16).padStart(16, "0");
  }

  /** Returns the world's whole state, which Go can open too. It names effects, but does not hold them. */
  snapshot(): Uint8Array {
    return this.link.program.call<{ data: Uint8Array }>("snapshot").data;
  }

  /** Puts the world in a snapshot's state. Its effects must be loaded. On an error the world is left as it was. */
  restore(snapshot: Uint8Array | ArrayBuffer): void {
    if (!this.disposed) this.link.program.call("restore", [snapshot]);
  }

  /** Returns the pixel at which a 2D camera shows a point of the world. */
  toScreen(camera: Camera, point: Point): Vec3 {
    return this.look("toScreen", camera, point).vec();
  }

  /** Returns the point of the world that a 2D camera shows at a pixel. */
  toWorld(camera: Camera, pixel: Point): Vec3 {
    return this.look("toWorld", camera, pixel).vec();
  }

  /** Returns a 3D camera turned to face a target, with +y up. */
  lookAt(camera: Camera, target: Point): Camera {
    return { ...camera, orientation: this.look("lookAt", camera, target).quat() };
  }

  private look(name: string, camera: Camera, point: Point): Link {
    putCamera(this.link.args, camera);
    putPoint(this.link.args, 14, point);
    this.link.go[name]();
    return this.link;
  }

  /** Returns a right-handed turn by degrees about an axis. */
  axisAngle(axis: Point, degrees: number): Quat {
    this.link.send("axisAngle", ...numbersOf(axis), degrees);
    return this.link.quat();
  }

  /** Returns the shortest turn that points an effect's up, +y, along a surface's normal. */
  toNormal(normal: Point): Quat {
    this.link.send("toNormal", ...numbersOf(normal));
    return this.link.quat();
  }
}

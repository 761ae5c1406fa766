import type { Point, Quat, Vec3 } from "./drawing.ts";
import type { Effect, Library } from "./effect.ts";
import { type Link, numbersOf, packColor, putPoint, putQuat } from "./link.ts";
import type { Target } from "./options.ts";

/** One playing of an effect. Once it has ended, its methods do nothing. */
export class Instance {
  /** @internal */
  constructor(
    /** @internal */
    readonly owner: Instances,
    /** No other instance of the world has it, and it survives a snapshot. It is 0 if this one never started. */
    readonly id: number,
  ) {}

  /** Starts the numbers of a call. */
  private args(): Float64Array {
    const a = this.owner.link.args;
    a[0] = this.id;
    return a;
  }

  private send(name: string, first: number | boolean = 0, second: number = 0): number {
    const a = this.args();
    a[1] = +first;
    a[2] = second;
    return this.owner.link.go[name]();
  }

  /** Whether it has particles or will emit more. */
  alive(): boolean {
    return this.send("alive") !== 0;
  }

  /** The number of its live particles. */
  active(): number {
    return this.send("active");
  }

  /** What it plays, or null once it has ended. */
  effect(): Effect | null {
    return this.owner.library.effect(this.send("effectOf"));
  }

  /** Where it was last put. */
  position(): Vec3 {
    this.send("position");
    return this.owner.link.vec();
  }

  /** A box that holds its position and all that it draws until the next step. */
  bounds(): { low: Vec3; high: Vec3 } {
    this.send("bounds");
    return { low: this.owner.link.vec(0), high: this.owner.link.vec(3) };
  }

  /** The seed that plays the same pattern again. */
  seed(): bigint {
    this.send("seed");
    return this.owner.link.wide();
  }

  /** Moves it evenly to a point during the next update, so that births spread along the way. */
  moveTo(to: Point): void {
    putPoint(this.args(), 1, to);
    this.owner.link.go.moveTo();
  }

  /** Puts it at a point at once. Nothing is born on the way, and its ribbon breaks. */
  teleport(to: Point): void {
    putPoint(this.args(), 1, to);
    this.owner.link.go.teleport();
  }

  /** Ends its emission. Its particles live on. */
  stop(): void {
    this.send("stop");
  }

  /** Ends it, and removes its particles. */
  kill(): void {
    this.send("kill");
  }

  /** Holds it and its particles still. They are still drawn. */
  pause(): void {
    this.send("pause");
  }

  resume(): void {
    this.send("resume");
  }

  /** Makes particles at once: from the named emitter, or with an empty name from each that is not a child. */
  burst(emitter: string, count: number): void {
    this.send("burst", this.owner.link.name(emitter), count);
  }

  /** Puts it in the state that playing for so long would give, with no events. */
  seek(seconds: number): void {
    this.send("seek", seconds);
  }

  /** Sets one of the effect's parameters. It reports whether the instance is alive and has one of that name. */
  setParameter(name: string, value: number): boolean {
    return this.send("setParameter", this.owner.link.name(name), value) !== 0;
  }

  /**
   * Takes the place of the points in the effect's file, in world coordinates. It reports false, and changes nothing,
   * if the effect has no targets, a point is not finite, or the world's maxTargets leaves no room.
   */
  setTargets(points: readonly Target[]): boolean {
    this.owner.link.program.supply([new Float64Array(points.flatMap((p) => [...numbersOf(p), p.group ?? 0]))]);
    return this.send("setTargets") !== 0;
  }

  /** Lets go of its targets: the particles that fly or hold are free again. */
  releaseTargets(): void {
    this.send("release");
  }

  /** Makes its time run that many times as fast as the world's. */
  setTimeScale(scale: number): void {
    this.send("setPace", scale);
  }

  /** Like the other changes of pose and tint, it reaches new particles, and all those in local space. */
  setRotation(degrees: number): void {
    this.send("setRotation", degrees);
  }

  setOrientation(orientation: Readonly<Quat>): void {
    putQuat(this.args(), 1, orientation);
    this.owner.link.go.setOrientation();
  }

  setScale(scale: number): void {
    this.send("setScale", scale);
  }

  setMirror(mirror: boolean): void {
    this.send("setMirror", mirror);
  }

  setTint(color: string): void {
    this.send("setTint", packColor(color));
  }

  setSortKey(key: number): void {
    this.send("setSortKey", key);
  }

  setApart(apart: boolean): void {
    this.send("setApart", apart);
  }
}

/** An id's low bits are a slot, which one live instance has at a time. */
const slotMask = 2 ** 20 - 1;

/**
 * A world's instances. Each has one object for as long as an event can name it, so that === compares them.
 * @internal
 */
export class Instances {
  private readonly bySlot: (Instance | undefined)[] = [];
  /** Those that have lost their slots since the last update, and in the frame before it. */
  private displaced: Instance[] = [];
  private earlier: Instance[] = [];

  constructor(
    readonly link: Link,
    readonly library: Library,
  ) {}

  add(id: number): Instance {
    const instance = new Instance(this, id);
    const before = this.bySlot[id & slotMask];
    if (id === 0) return instance;
    if (before && this.displaced.length <= slotMask) this.displaced.push(before);
    this.bySlot[id & slotMask] = instance;
    return instance;
  }

  /** Returns a function from ids to objects. */
  finder(): (id: number) => Instance {
    let gone: Map<number, Instance> | undefined;
    return (id) => {
      const current = this.bySlot[id & slotMask];
      if (current?.id === id) return current;
      gone ??= new Map([...this.earlier, ...this.displaced].map((instance) => [instance.id, instance]));
      return gone.get(id) ?? (current?.alive() ? new Instance(this, id) : this.add(id));
    };
  }

  nextFrame(): void {
    if (this.earlier.length + this.displaced.length === 0) return;
    this.earlier = this.displaced;
    this.displaced = [];
  }
}

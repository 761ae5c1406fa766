import { burst, effectOf, InstanceCalls } from "./calls.gen.ts";
import type { Effect } from "./effect.ts";
import type { Library } from "./library.ts";
import type { Link } from "./link.ts";

/** One playing of an effect. Once it has ended, its methods do nothing. */
export class Instance extends InstanceCalls {
  /** No other instance of the world has it, and it survives a snapshot. It is 0 if this one never started. */
  declare readonly id: number;
  /** @internal */
  declare readonly link: Link;
  /**
   * Tells it from an instance that gets the same id after a restore.
   * @internal
   */
  declare readonly token: number;
  /**
   * What play was given.
   * @internal
   */
  declare readonly played: Effect | undefined;
  declare private readonly library: Library;

  /** @internal */
  constructor(owner: Instances, id: number, token: number, played?: Effect) {
    super();
    this.id = id;
    this.link = owner.link;
    this.token = token;
    this.played = played;
    this.library = owner.library;
  }

  /** What it plays, or null once it has ended. */
  effect(): Effect | null {
    return this.library.effectOf(effectOf(this.link, this), this.played);
  }

  /** Makes particles at once: from the named emitter, or with no name from each that is not a child. */
  burst(count: number): void;
  burst(emitter: string, count: number): void;
  burst(first: string | number, count?: number): void {
    if (typeof first === "number" && count === undefined) burst(this.link, this, "", first);
    else burst(this.link, this, (first as string) ?? "", count as number);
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

  add(id: number, token: number, played?: Effect): Instance {
    const instance = new Instance(this, id, token, played);
    const before = this.bySlot[id & slotMask];
    if (id === 0) return instance;
    if (before && this.displaced.length <= slotMask) this.displaced.push(before);
    this.bySlot[id & slotMask] = instance;
    return instance;
  }

  /** Returns a function that finds an instance's object. A token of 0, which one that has ended may have, matches any. */
  finder(): (id: number, token: number) => Instance {
    let gone: Map<number, Instance> | undefined;
    return (id, token) => {
      const matches = (instance?: Instance): instance is Instance =>
        instance?.id === id && (token === 0 || instance.token === token);
      const current = this.bySlot[id & slotMask];
      if (matches(current)) return current;
      gone ??= new Map([...this.earlier, ...this.displaced].map((instance) => [instance.id, instance]));
      const earlier = gone.get(id);
      if (matches(earlier)) return earlier;
      return this.bySlot[id & slotMask]?.alive() ? new Instance(this, id, token) : this.add(id, token);
    };
  }

  nextFrame(): void {
    if (this.earlier.length + this.displaced.length === 0) return;
    this.earlier = this.displaced;
    this.displaced = [];
  }
}

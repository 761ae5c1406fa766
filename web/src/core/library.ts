import { sameAssets } from "./assets.ts";
import * as calls from "./calls.gen.ts";
import { type Effect, emptyEffect, type Facts, newEffect, type Source, sourceOf } from "./effect.ts";
import type { Link } from "./link.ts";

/** An effect that the core has compiled. Every Effect with equal content stands for the same one. */
interface Compiled {
  readonly id: number;
  readonly source: Source;
  readonly facts: Facts;
  /** The count of Effects that stand for it, and have been neither unloaded nor garbage collected. */
  users: number;
  /** More than one Effect has stood for it. */
  shared?: boolean;
  /** It has been played. One that was only loaded may be waiting for a restore. */
  played: boolean;
  /** A snapshot may name it, or the program has preloaded it. */
  kept: boolean;
  /** What stands for it in an instance that play did not start, if the program still holds that. */
  latest?: WeakRef<Effect>;
  /** Its Effects are versions of one effect, so unloading any of them unloads all. */
  reloaded?: boolean;
  replacedBy?: Compiled;
}

/**
 * The effects that one world has compiled.
 * @internal
 */
export class Library {
  private readonly byEffect = new WeakMap<Effect, Compiled>();
  private readonly byId = new Map<number, Compiled>();
  private readonly byContent = new Map<string, Compiled>();
  private readonly collected = new FinalizationRegistry<Compiled>((compiled) => newest(compiled).users--);
  private lastId = 0;

  /** onRemove is called when the core has dropped an effect, and with it its sheets. */
  constructor(
    private readonly link: Link,
    private readonly onRemove: () => void,
  ) {}

  /** Returns a new Effect, with room made for it. */
  load(source: Source): Effect {
    const compiled = this.findEqual(source) ?? this.compile(source);
    const effect = newEffect({ ...compiled.source, file: source.file, data: source.data }, compiled.facts);
    this.addUser(compiled, effect);
    this.makeRoom(effect);
    this.removeUnused();
    return effect;
  }

  /** Returns the core's number for an effect that is about to play. */
  play(effect: Effect): number {
    const compiled = this.need(effect);
    if (!compiled) return 0;
    compiled.played = true;
    return compiled.id;
  }

  /** Returns the core's number for an effect, or 0 if it is not compiled here. */
  idOf(effect: Effect): number {
    if (effect !== emptyEffect) sourceOf(effect);
    return this.find(effect)?.id ?? 0;
  }

  /** Returns an Effect for one of the core's numbers: the preferred one, if it is that very version. */
  effectOf(id: number, preferred?: Effect): Effect | null {
    const compiled = this.byId.get(id);
    if (!compiled) return null;
    if (preferred && this.byEffect.get(preferred) === compiled) return preferred;
    const effect = compiled.latest?.deref() ?? newEffect(compiled.source, compiled.facts);
    if (!this.find(effect)) this.addUser(compiled, effect);
    return effect;
  }

  preload(effect: Effect): void {
    const compiled = this.makeRoom(effect);
    if (compiled) compiled.kept = true;
  }

  /** Reports whether the core has dropped the effect. It stays while an equal one is loaded. */
  unload(effect: Effect): boolean {
    const compiled = this.idOf(effect) ? this.find(effect) : undefined;
    if (!compiled) return true;
    this.removeUser(compiled, effect);
    if (compiled.users > 0 && !compiled.reloaded) return false;
    this.remove(compiled);
    return true;
  }

  reload(old: Effect, updated: Effect): void {
    const from = this.need(old);
    let to = this.need(updated);
    if (!from || !to) return;
    if (to !== from && to.shared) {
      // An equal effect may be playing, and then the core would refuse it.
      this.removeUser(to, updated);
      to = this.compile(to.source);
      this.addUser(to, updated);
    }
    if (from !== to) calls.reload(this.link, from.id, to.id);
    to.reloaded = true;
    if (from === to) return;
    from.replacedBy = to;
    to.users += from.users;
    to.played ||= from.played;
    to.kept ||= from.kept;
    this.forget(from);
  }

  /** Keeps every effect that is loaded now until it is unloaded. */
  keepAll(): void {
    for (const compiled of this.byId.values()) compiled.kept = true;
  }

  private find(effect: Effect): Compiled | undefined {
    const compiled = this.byEffect.get(effect);
    const last = compiled && newest(compiled);
    return last && this.byId.has(last.id) ? last : undefined;
  }

  private findEqual({ content, assets }: Source): Compiled | undefined {
    const compiled = this.byContent.get(content);
    return compiled && sameAssets(compiled.source.assets, assets) ? compiled : undefined;
  }

  /** Compiles an effect if it came from another world or has been unloaded. */
  private need(effect: Effect): Compiled | undefined {
    const found = this.find(effect);
    if (found || this.link.program.ended || effect === emptyEffect) return found;
    const source = sourceOf(effect);
    const compiled = this.findEqual(source) ?? this.compile(source);
    this.addUser(compiled, effect);
    return compiled;
  }

  private makeRoom(effect: Effect): Compiled | undefined {
    const compiled = this.need(effect);
    try {
      if (compiled) calls.preload(this.link, compiled.id);
    } catch (error) {
      this.unload(effect);
      throw error;
    }
    return compiled;
  }

  private addUser(compiled: Compiled, effect: Effect): void {
    compiled.shared ||= compiled.latest !== undefined || compiled.users > 0;
    compiled.users++;
    compiled.latest = new WeakRef(effect);
    this.byEffect.set(effect, compiled);
    this.collected.register(effect, compiled, effect);
  }

  private removeUser(compiled: Compiled, effect: Effect): void {
    compiled.users--;
    if (compiled.latest?.deref() === effect) compiled.latest = undefined;
    this.byEffect.delete(effect);
    this.collected.unregister(effect);
  }

  private compile(source: Source): Compiled {
    const id = ++this.lastId;
    const facts = this.link.withAssets(source.assets, () => calls.compile(this.link, id, source.file, source.data));
    const compiled = { id, source, facts, users: 0, played: false, kept: false };
    this.byId.set(id, compiled);
    this.byContent.set(source.content, compiled);
    return compiled;
  }

  /** Drops the effects that have finished playing, and that the program can no longer play again. */
  private removeUnused(): void {
    for (const compiled of this.byId.values()) {
      if (compiled.users > 0 || !compiled.played || compiled.kept) continue;
      if (calls.effectStats(this.link, compiled.id).instances === 0) this.remove(compiled);
    }
  }

  private remove(compiled: Compiled): void {
    calls.unload(this.link, compiled.id);
    this.forget(compiled);
  }

  private forget(compiled: Compiled): void {
    this.byId.delete(compiled.id);
    if (this.byContent.get(compiled.source.content) === compiled) this.byContent.delete(compiled.source.content);
    this.onRemove();
  }
}

/** Follows reloads to the version that plays. */
function newest(compiled: Compiled): Compiled {
  let last = compiled;
  while (last.replacedBy) last = last.replacedBy;
  if (last !== compiled) compiled.replacedBy = last;
  return last;
}

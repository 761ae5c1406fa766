import type { Effect, EffectSource, World } from "../index.ts";
import { parseColor } from "../page/variation.ts";
import { type CoreVariation, hex, vary } from "./vary.ts";

/** The count of effects that stay loaded while they do not play. */
const maxIdle = 8;

interface Entry {
  identity: unknown;
  /** As JSON. */
  variation: string;
  loading: Promise<Effect>;
  effect?: Effect;
}

const isEffect = (source: EffectSource): source is Effect => typeof (source as Effect)?.definition === "function";

/** Returns what equal sources share: their text, or else the object itself. */
function identityOf(source: EffectSource): unknown {
  if (source instanceof URL) return source.href;
  return source?.constructor === Object && !isEffect(source) ? JSON.stringify(source) : source;
}

/** The effects that an overlay has loaded, each with the variation that it was played with. */
export class EffectCache {
  /** In the order of their last use. */
  readonly #entries: Set<Entry> = new Set();
  readonly #world: World;
  readonly #canvas: HTMLElement;

  constructor(world: World, canvas: HTMLElement) {
    this.#canvas = canvas;
    this.#world = world;
  }

  /** Returns an effect, which the caller is to play before it next awaits anything. */
  async get(source: EffectSource, asked: CoreVariation): Promise<Effect> {
    const parse = (color: string) => parseColor(color, this.#canvas);
    // A CSS variable may have another value than at the last play.
    const changes = { ...asked, colors: asked.colors?.map((color) => hex(parse(color))) };
    const variation = JSON.stringify(changes);
    const edit = variation === "{}" ? undefined : (definition: object) => vary(definition, changes, parse);
    if (!edit && isEffect(source)) return source;
    const identity = identityOf(source);
    const found = [...this.#entries].find((entry) => entry.identity === identity && entry.variation === variation);
    const entry = found ?? { identity, variation, loading: this.#world.load(source, { edit }) };
    this.#entries.delete(entry);
    this.#entries.add(entry);
    try {
      entry.effect = await entry.loading;
      return entry.effect;
    } catch (error) {
      this.#entries.delete(entry);
      throw error;
    }
  }

  /** Unloads the effects that do not play, but for the most recently used. */
  trim(): void {
    if (this.#entries.size <= maxIdle) return;
    const idle = [...this.#entries].filter(({ effect }) => effect && this.#world.effectStats(effect).instances === 0);
    for (const entry of idle.slice(0, -maxIdle)) {
      this.#world.unload(entry.effect as Effect);
      this.#entries.delete(entry);
    }
  }
}

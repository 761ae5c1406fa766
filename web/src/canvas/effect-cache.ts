import type { Effect, World } from "../index.ts";

/** The count of effects that stay loaded while they do not play. */
const maxIdle = 8;

interface Entry {
  loading: Promise<Effect>;
  effect?: Effect;
}

function keyOf(source: string | URL | object): unknown {
  if (source instanceof URL) return source.href;
  return source?.constructor === Object ? JSON.stringify(source) : source;
}

/** The effects that an overlay has loaded. */
export class EffectCache {
  /** In the order of their last use. */
  readonly #entries: Map<unknown, Entry> = new Map();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Returns an effect, which the caller is to play before it next awaits anything. */
  async get(source: string | URL | object): Promise<Effect> {
    const key = keyOf(source);
    const entry = this.#entries.get(key) ?? { loading: this.#world.load(source) };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    try {
      entry.effect = await entry.loading;
      return entry.effect;
    } catch (error) {
      this.#entries.delete(key);
      throw error;
    }
  }

  /** Unloads the effects that do not play, but for the most recently used. */
  trim(): void {
    if (this.#entries.size <= maxIdle) return;
    const idle = [...this.#entries].filter(
      ([, { effect }]) => effect && this.#world.effectStats(effect).instances === 0,
    );
    for (const [key, { effect }] of idle.slice(0, -maxIdle)) {
      this.#world.unload(effect as Effect);
      this.#entries.delete(key);
    }
  }
}

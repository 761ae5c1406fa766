// The overlay that all of a page's hooks play on.
import { type AnyOverlay, isCompiled, openOverlay, type PageEffect, type PageInstance } from "./players.ts";

/** The milliseconds between looks at whether an overlay is still in use. */
const checkInterval = 500;

/** By their player, and the URL of the core. */
const overlays: Map<string, SharedOverlay> = new Map();

/**
 * An overlay that stays until it has no users and its instances have ended. So confetti outlasts the dialog that threw it.
 * @internal
 */
export class SharedOverlay {
  readonly opening: Promise<AnyOverlay>;
  readonly #key: string;
  #instances: PageInstance[] = [];
  #users: number = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  private constructor(key: string, opening: Promise<AnyOverlay>) {
    this.#key = key;
    this.opening = opening;
    // After a failure, as of the network, the next user tries again.
    opening.catch(() => this.#forget());
  }

  /** Returns the overlay for an effect, which the caller must release. */
  static acquire(effect: PageEffect, wasm?: string | URL): SharedOverlay {
    const key = `${isCompiled(effect)} ${wasm ?? ""}`;
    const shared = overlays.get(key) ?? new SharedOverlay(key, openOverlay(effect, wasm ? { wasm } : {}));
    overlays.set(key, shared);
    shared.#users++;
    clearInterval(shared.#timer);
    return shared;
  }

  /** Keeps the overlay until an instance has ended. */
  hold(instance: PageInstance): void {
    this.#instances = [...this.#instances.filter((other) => other.alive()), instance];
  }

  release(): void {
    this.#users--;
    if (this.#users === 0) this.#timer = setInterval(() => this.#closeIfIdle(), checkInterval);
  }

  #closeIfIdle(): void {
    if (this.#instances.some((instance) => instance.alive())) return;
    clearInterval(this.#timer);
    this.#forget();
    this.opening.then(
      (page) => page.dispose(),
      () => {}, // which its users have reported
    );
  }

  #forget(): void {
    if (overlays.get(this.#key) === this) overlays.delete(this.#key);
  }
}

import { useCallback, useEffect, useRef } from "react";
import type { OverlayPlayOptions, Place } from "../canvas/index.ts";
import type { EffectSource } from "../index.ts";
import { pin } from "../page/place.ts";
import { isEndless, type PageEffect, type PageInstance } from "./players.ts";
import { SharedOverlay } from "./shared-overlay.ts";
import { useStable } from "./use-stable.ts";

/** Plays an effect over the page. It can be an event's handler. An event that has no place stands for its target. */
export type Play = (at?: Place | { target: EventTarget } | null, options?: OverlayPlayOptions) => Promise<PageInstance>;

export interface UseMoteOptions extends OverlayPlayOptions {
  /** Where mote.wasm is, if the bundler does not deploy it. */
  wasm?: string | URL;
}

/**
 * Prepares an effect, and returns a function that plays it over the page. When the component unmounts, a one-shot
 * plays to its end, and an endless effect is stopped.
 */
export function useMote<const Source extends EffectSource>(
  effect: PageEffect<Source>,
  options: UseMoteOptions = {},
): Play {
  const stable = useStable({ effect: effect as PageEffect, ...options });
  /** Its endless instances, or null while the component is not mounted. */
  const endless = useRef<PageInstance[] | null>(null);

  useEffect(() => {
    endless.current = [];
    return () => {
      for (const instance of endless.current ?? []) instance.stop();
      endless.current = null;
    };
  }, []);

  useEffect(() => {
    const { effect, wasm, ...options } = stable;
    const shared = SharedOverlay.acquire(effect, wasm);
    let mounted = true;
    shared.opening.then((page) => mounted && page.prepare?.(effect, options)).catch(reportError);
    return () => {
      mounted = false;
      shared.release();
    };
  }, [stable]);

  return useCallback<Play>(
    async (at, overrides) => {
      const { effect, wasm, ...options } = stable;
      const place = pin(placeOf(at));
      const shared = SharedOverlay.acquire(effect, wasm);
      try {
        const page = await shared.opening;
        const instance = await page.play(effect, place(), { ...options, ...overrides });
        shared.hold(instance);
        if (!isEndless(effect, instance)) return instance;
        if (endless.current) endless.current = [...endless.current.filter((other) => other.alive()), instance];
        else instance.stop();
        return instance;
      } finally {
        shared.release();
      }
    },
    [stable],
  );
}

function placeOf(at: Parameters<Play>[0]): Place | undefined {
  const event = at as Partial<MouseEvent> | null | undefined;
  // A link has a target too, which is a string.
  const hasNoPlace = event?.target instanceof Element && event.clientX === undefined;
  return ((hasNoPlace ? event.target : at) ?? undefined) as Place | undefined;
}

import { createElement, type ReactElement, useEffect, useRef } from "react";
import type { OverlayOptions, OverlayPlayOptions } from "../canvas/index.ts";
import type { EffectSource } from "../index.ts";
import { openOverlay, type PageEffect } from "./players.ts";
import { useStable } from "./use-stable.ts";

/** Besides these, it takes the options of an overlay's play. */
export interface MoteBackgroundProps<Source extends EffectSource = EffectSource> extends OverlayPlayOptions {
  effect: PageEffect<Source>;
  /** Draws over the content, not behind it. */
  over?: boolean;
  /** Fills the viewport, not the parent element. */
  viewport?: boolean;
  /** Options for the overlay, such as wasm. */
  config?: OverlayOptions;
}

/** Fills the element that it is in with an effect. A change of props starts the effect again. */
export function MoteBackground<const Source extends EffectSource>(props: MoteBackgroundProps<Source>): ReactElement {
  const marker = useRef<HTMLElement>(null);
  const stable = useStable({ ...props, effect: props.effect as PageEffect });
  useEffect(() => {
    const { effect, over, viewport, config, ...options } = stable;
    const container = viewport ? undefined : marker.current?.parentElement;
    if (container === null) throw new Error("mote: MoteBackground must be inside an element");
    let mounted = true;
    const opening = openOverlay(effect, { container, behind: !over, ...config });
    opening.then((page) => (mounted ? page.play(effect, undefined, options) : undefined)).catch(reportError);
    return () => {
      mounted = false;
      opening.then(
        (page) => page.dispose(),
        () => {}, // which has been reported
      );
    };
  }, [stable]);
  return createElement("span", { ref: marker, hidden: true });
}

import { type ReactElement } from "react";
import type { OverlayOptions, OverlayPlayOptions } from "../canvas/index.ts";
import type { EffectSource } from "../index.ts";
import { type PageEffect } from "./players.ts";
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
export declare function MoteBackground<const Source extends EffectSource>(props: MoteBackgroundProps<Source>): ReactElement;

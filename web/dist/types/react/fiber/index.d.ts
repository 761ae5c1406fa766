import { type ThreeElements } from "@react-three/fiber";
import { type ReactElement } from "react";
import type { Texture } from "three";
import type { Checked } from "../../core/source.ts";
import type { Config, EffectSource, Instance, PlayOptions } from "../../index.ts";
/** Besides these, it takes the props of a group, such as position. */
export interface MoteEffectProps<Source extends EffectSource = EffectSource> extends Omit<ThreeElements["group"], "ref"> {
    effect: Checked<Source>;
    /** A change of these, or of the effect, starts it again. */
    options?: Pick<PlayOptions, "tint" | "seed" | "layer" | "sortKey" | "mirror">;
    /** The values of the effect's parameters. They can change while it plays. */
    parameters?: Readonly<Record<string, number>>;
    /** The textures for `"sprite": {"name": ...}`. All of a scene's effects share them. */
    sprites?: Record<string, Texture>;
    /** The config of the world that the scene's effects share. The first to mount decides it. */
    config?: Config;
    /** Is called with the instance when it starts. */
    onPlay?: (instance: Instance) => void;
}
/** Plays an effect where it is in the scene, and moves, turns, scales and hides it as a group would be. */
export declare function MoteEffect<const Source extends EffectSource>(props: MoteEffectProps<Source>): ReactElement;

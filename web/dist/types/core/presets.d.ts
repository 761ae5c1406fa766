import type { PresetName } from "./definition.gen.ts";
/** Returns the names that World.load knows. The presets are fetched when they are first needed. */
export declare function presetNames(): Promise<PresetName[]>;
/** Returns a preset's effect file, to start an effect of your own from. */
export declare function presetSource(name: PresetName | (string & {})): Promise<string | undefined>;

import type { PresetName } from "./definition.gen.ts";

// @ts-expect-error: the build writes this file, from the presets folder.
const presets = async (): Promise<Map<PresetName, string>> => (await import("./presets.js")).default;

/** Returns the names that World.load knows. The presets are fetched when they are first needed. */
export async function presetNames(): Promise<PresetName[]> {
  return [...(await presets()).keys()];
}

/** Returns a preset's effect file, to start an effect of your own from. */
export async function presetSource(name: PresetName | (string & {})): Promise<string | undefined> {
  return (await presets()).get(name as PresetName);
}

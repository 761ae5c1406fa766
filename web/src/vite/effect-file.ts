import { fileURLToPath, pathToFileURL } from "node:url";
import { assetUrl } from "../core/assets.ts";
import * as calls from "../core/calls.gen.ts";
import type { EffectDefinition } from "../core/definition.gen.ts";
import { Loader, textOf } from "../core/effect.ts";
import { Link } from "../core/link.ts";
import { coreFile, moduleOf } from "../core/module.ts";

/** An effect that has been checked. */
export interface EffectFile {
  text: string;
  definition: EffectDefinition;
  /** The bytes of the images and fonts that it names, by their paths as it gives them. */
  files: Map<string, Uint8Array>;
}

/**
 * Reads an effect and what it names, and checks them as World.load does, but for no one world's layers and budgets.
 * Errors start with name. onFile is given the path of each image and font that was read, even if it then proves bad.
 */
export async function readEffectFile(path: string, name: string, onFile?: (path: string) => void): Promise<EffectFile> {
  const url = pathToFileURL(path);
  const link = await Link.start(await moduleOf(coreFile(undefined)));
  const { data, assets } = await new Loader(link, {}, new AbortController().signal).load(url, { name });
  const files = new Map([...assets.files].filter(([ref]) => !/^data:/i.test(ref)));
  for (const ref of files.keys()) onFile?.(fileURLToPath(assetUrl(ref, url)));
  link.withAssets(assets, () => calls.compile(link, 1, name, data));
  const text = textOf(data);
  return { text, definition: JSON.parse(text), files };
}

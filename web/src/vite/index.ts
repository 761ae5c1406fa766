// A Vite plug-in for effect files.
import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin, ResolvedConfig } from "vite";
import { EffectError } from "../core/errors.ts";
import { causeOf } from "../core/files.ts";
import { compileEffect } from "../import/index.ts";
import { definitionModule } from "./definition-module.ts";
import { type EffectFile, readEffectFile } from "./effect-file.ts";

const suffix = ".mote.json";

/** Starts the id of an effect's module. Vite would take an id that ends in .json for data, which cannot reload itself. */
const prefix = "\0mote:";

interface Request {
  path: string;
  query: URLSearchParams;
}

/** Splits an import's id, if it is that of an effect file. */
function parseId(id: string): Request | undefined {
  const [path, query] = id.split("?");
  return path.endsWith(suffix) ? { path, query: new URLSearchParams(query) } : undefined;
}

/** Vite makes these modules itself, from the file as it is. */
const isPlainFile = (query: URLSearchParams) => query.has("url") || query.has("raw");

/** Returns an error as Vite shows it, with the place of the first fault. */
function reportOf(error: unknown, path: string) {
  const first = error instanceof EffectError ? error.errors[0] : undefined;
  const loc = first?.line ? { file: path, line: first.line, column: first.column - 1 } : undefined;
  return { message: causeOf(error), id: path, loc, stack: "" };
}

/**
 * Checks each *.mote.json file that a site imports or has in its public folder. An imported effect holds its images
 * and fonts, and under the dev server it changes while it plays when its file is saved. With ?gpu, the import is the
 * effect compiled for motefx/gpu.
 */
export default function mote(): Plugin {
  let config: ResolvedConfig;
  /** By the id of each module that some code has imported. */
  const requests = new Map<string, Request>();
  const read = (path: string, onFile?: (path: string) => void): Promise<EffectFile> =>
    readEffectFile(path, relative(config.root, path), onFile);

  return {
    name: "mote",
    enforce: "pre",

    configResolved(resolved) {
      config = resolved;
    },

    async buildStart() {
      if (config.command !== "build" || !config.publicDir) return;
      // A site need not have the folder.
      const names = await readdir(config.publicDir, { recursive: true }).catch(() => []);
      for (const name of names.filter((name) => name.endsWith(suffix))) {
        const path = join(config.publicDir, name);
        await read(path).catch((error) => this.error(reportOf(error, path)));
      }
    },

    async resolveId(source, importer, options) {
      // Vite also resolves each watched file for its module, and each URL that it is asked for as if for a page.
      if (!parseId(source) || !importer || importer.startsWith(prefix) || importer.endsWith(".html")) return;
      const resolved = await this.resolve(source, importer, options);
      const request = resolved && !resolved.external && parseId(resolved.id);
      if (!request || isPlainFile(request.query)) return resolved;
      const id = `${prefix}${request.path}.${request.query}.js`;
      requests.set(id, request);
      return id;
    },

    async load(id) {
      const request = requests.get(id);
      const file = request ?? parseId(id);
      if (!file || !(request || isPlainFile(file.query))) return;
      try {
        if (request) this.addWatchFile(file.path);
        const effect = await read(file.path, (path) => this.addWatchFile(path));
        if (request?.query.has("gpu")) {
          const options = { name: relative(config.root, file.path), baseUrl: pathToFileURL(file.path) };
          return await compileEffect(effect.text, options);
        }
        return request && definitionModule(effect);
      } catch (error) {
        this.error(reportOf(error, file.path));
      }
    },
  };
}

// Finds, downloads and compiles the package's WebAssembly files.
import { url as checkUrl } from "./check.ts";
import { causeOf, readBytes, resolve } from "./files.ts";

/** One of the package's WebAssembly files. */
export interface WasmFile {
  name: string;
  /** The option that says where it is, and its value. */
  option: string;
  given: string | URL | undefined;
  /** Returns where it is by default. */
  beside(): URL;
}

const modules = new Map<string, Promise<WebAssembly.Module>>();

/** A module whose one function returns a vector. */
const simdProbe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** Bundlers see this expression, and deploy the file. */
const coreUrl = () => new URL("./mote.wasm", import.meta.url);

export const coreFile = (given: WasmFile["given"]): WasmFile => ({
  name: "mote.wasm",
  option: "wasm",
  given,
  beside: coreUrl,
});

/** Few worlds need the tools, so their URL is made in a way that bundlers do not follow. */
export const toolsFile = (given: WasmFile["given"]): WasmFile => ({
  name: "tools.wasm",
  option: "toolsWasm",
  given,
  beside: () => new URL("tools.wasm", coreUrl()),
});

/** Returns a file, compiled. It is fetched once, or again after a failure. */
export async function moduleOf({ name, option, given, beside }: WasmFile): Promise<WebAssembly.Module> {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(simdProbe))) {
    throw new Error("mote needs WebAssembly with SIMD, which came in Chrome 91, Firefox 89 and Safari 16.4");
  }
  if (given) {
    checkUrl(given, option);
    return moduleAt(resolve(given));
  }
  try {
    return await moduleAt(await underVite(beside(), name));
  } catch (error) {
    const advice = `serve node_modules/motefx/web/dist/${name}, and set the option "${option}" to its URL`;
    throw new Error(`mote: ${name} is not beside this script: ${advice} (${causeOf(error)})`, { cause: error });
  }
}

/**
 * Up to version 7, Vite's dev server copies a package's scripts to a folder named deps, without its other files. This
 * asks that server where the file is. It answers with a module, `export default "/path"`.
 */
async function underVite(url: URL, name: string): Promise<URL> {
  const root = /^(http.*?\/)(@fs|node_modules)\/.*\/deps\/[^/]+$/.exec(url.href)?.[1];
  if (!root) return url;
  const answer = await fetch(`${root}@id/motefx/${name}?import&url`);
  return new URL(/^export default "(.*?)"/.exec(await answer.text())?.[1] ?? url, url);
}

function moduleAt(url: URL): Promise<WebAssembly.Module> {
  let module = modules.get(url.href);
  if (!module) {
    module = compile(url);
    modules.set(url.href, module);
    module.catch(() => modules.delete(url.href));
  }
  return module;
}

/** Compiles a file while it downloads. */
async function compile(url: URL): Promise<WebAssembly.Module> {
  const name = url.protocol === "data:" ? "mote's WebAssembly" : url.href;
  const fail = (what: string) => (error: unknown) => {
    throw new Error(`${name}: cannot be ${what}: ${causeOf(error)}`, { cause: error });
  };
  const invalid = fail("compiled as WebAssembly");
  if (url.protocol === "file:") return WebAssembly.compile(await readBytes(url, name)).catch(invalid);
  const response = await fetch(url).catch(fail("loaded"));
  if (!response.ok) throw new Error(`${name}: cannot be loaded: HTTP ${response.status}`);
  // Streaming needs this type, which not every server gives. A browser caches the code only for the original response.
  const headers = { "content-type": "application/wasm" };
  const typed = response.headers.get("content-type") === headers["content-type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers })).catch(invalid);
}

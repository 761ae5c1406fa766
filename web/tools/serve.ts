import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { pathToFileURL } from "node:url";
import { transform } from "esbuild";
import { dist } from "./project.ts";

const types: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ts": "text/javascript",
  ".wasm": "application/wasm",
};

export interface Site {
  /** Such as http://127.0.0.1:4000, with no slash at the end. */
  url: string;
  /** Files by path, which are served before those of the folder. */
  files: Map<string, string | Uint8Array>;
  close(): void;
}

async function compileForGPU(file: string): Promise<string> {
  const { compileEffect }: typeof import("../src/import/index.ts") = await import(
    pathToFileURL(join(dist, "import.js")).href
  );
  return compileEffect(await readFile(file, "utf8"), { name: file, baseUrl: pathToFileURL(file) });
}

/** Serves a folder to this machine alone. TypeScript is served as JavaScript, and an effect with ?gpu as its module. */
export async function serve(folder: string, port: number = 0): Promise<Site> {
  const files = new Map<string, string | Uint8Array>();
  const server = createServer(async (request, response) => {
    try {
      const url = new URL(request.url ?? "/", "http://localhost");
      const asked = decodeURIComponent(url.pathname);
      const path = asked.endsWith("/") ? `${asked}index.html` : asked;
      if (path.endsWith(".mote.json") && url.searchParams.has("gpu")) {
        const module = await compileForGPU(join(folder, normalize(path)));
        response.writeHead(200, { "content-type": types[".js"] }).end(module);
        return;
      }
      let body = files.get(path) ?? (await readFile(join(folder, normalize(path))));
      if (path.endsWith(".ts")) body = (await transform(body, { loader: "ts", target: "es2022" })).code;
      response.writeHead(200, { "content-type": types[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch (error) {
      response.writeHead((error as NodeJS.ErrnoException).code === "ENOENT" ? 404 : 500).end(String(error));
    }
  });
  await new Promise<void>((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    files,
    close: () => server.close().closeAllConnections(),
  };
}

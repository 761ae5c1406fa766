import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { transform } from "esbuild";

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

/** Serves a folder to this machine alone. TypeScript is served as JavaScript. */
export async function serve(folder: string, port: number = 0): Promise<Site> {
  const files = new Map<string, string | Uint8Array>();
  const server = createServer(async (request, response) => {
    try {
      const asked = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const path = asked.endsWith("/") ? `${asked}index.html` : asked;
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

import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist, root, run } from "./project.ts";
import { tinygo } from "./tinygo.ts";

/**
 * One release of Go, which any other fetches, and none of the user's settings, so that every machine builds the same
 * bytes. The empty values yield to those of `go env -w`, but any other would be recorded in the file.
 */
const toolchain = {
  GOTOOLCHAIN: "go1.26.8",
  GOFLAGS: "-mod=readonly",
  GOWORK: "off",
  GOFIPS140: "off",
  CGO_ENABLED: "0",
  GOEXPERIMENT: "",
  GOWASM: "",
};

const features = ["bulk-memory", "sign-ext", "nontrapping-float-to-int", "simd"].map((name) => `--enable-${name}`);

/** With $MOTE_SYMBOLS set, functions keep their names for a profiler. */
const symbols = Boolean(process.env.MOTE_SYMBOLS);

const optimisations = [
  "-Os",
  "--low-memory-unused", // the far end of the stack is there
  "--skip-pass=memory-packing", // it cuts the data at every few zeros, which compresses far worse
  "--one-caller-inline-max-function-size=40", // a browser spends long on optimising large functions
  "--strip-producers",
  "--strip-target-features",
];

/** Builds the core with TinyGo, and joins it to the SIMD kernels that it imports. */
export function buildCore(): void {
  const folder = mkdtempSync(join(tmpdir(), "mote-"));
  const binaryen = (tool: string, ...args: string[]) =>
    run(tool, [...features, ...(symbols ? ["-g"] : []), ...args], folder);
  try {
    tinygo("./cmd/mote-wasm", join(folder, "core.wasm"), toolchain);
    const kernels = run("go", ["run", "./gen", "-wat"], join(root, "internal/engine/kernel"), toolchain);
    writeFileSync(join(folder, "kernels.wat"), kernels);
    binaryen("wasm-merge", "core.wasm", "core", "kernels.wat", "kernels", "-o", "all.wasm");
    // The kernels need no names once they are joined, and those that the core never calls can then go.
    const names = Array.from(kernels.matchAll(/\(export "(.+?)"/g), ([, name]) => name);
    binaryen(
      "wasm-opt",
      `--remove-exports=${names.join(",")}`,
      ...optimisations,
      "all.wasm",
      "-o",
      join(dist, "mote.wasm"),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The packages that draw and encode pictures. Only they are worth inlining, which makes the file larger. */
const inlined = [
  ...["math", "math/bits", "encoding/binary", "image", "image/color", "image/png", "compress/..."],
  ...[
    "./internal/geom",
    "./internal/picture/...",
    "./internal/engine/kernel/...",
    "./render/raster",
    "./flash",
    "./bake",
  ],
];

/**
 * Builds the program that loads on demand. It is the command, with the functions of cmd/mote-wasm/tools, so that the
 * package holds the code that they share once. It embeds nothing of web/dist.
 */
export function buildTools(): void {
  const out = join(dist, "tools.wasm");
  const flags = [
    "-buildmode=c-shared",
    "-trimpath",
    "-buildvcs=false",
    "-tags=motedecoders,nethttpomithttp2",
    `-ldflags=${symbols ? "" : "-s -w "}-buildid= -checklinkname=0`, // the command rewords Go's table of errors
    "-gcflags=all=-l",
    ...inlined.map((pattern) => `-gcflags=${pattern}=`),
  ];
  run("go", ["build", ...flags, "-o", out, "./cmd/mote"], root, { ...toolchain, GOOS: "wasip1", GOARCH: "wasm" });
  chmodSync(out, 0o644);
}

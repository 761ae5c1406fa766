import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dist, root, run } from "./project.ts";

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

function compile(program: string, out: string, flags: string[]): void {
  const link = `-ldflags=${symbols ? "" : "-s -w "}-buildid=`;
  const build = ["build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", link, ...flags, "-o", out, program];
  run("go", build, root, { ...toolchain, GOOS: "wasip1", GOARCH: "wasm" });
  run("go", ["run", "./internal/wasmslim", out], root, toolchain);
  chmodSync(out, 0o644);
}

/** Builds a program that links the engine, and joins it to the SIMD kernels that it imports. */
export function buildEngine(program: string, out: string): void {
  const folder = mkdtempSync(join(tmpdir(), "mote-"));
  const binaryen = (tool: string, ...args: string[]) =>
    run(tool, [...features, ...(symbols ? ["-g"] : []), ...args], folder);
  try {
    compile(program, join(folder, "core.wasm"), ["-tags=motesimd"]);
    const kernels = run("go", ["run", "./gen", "-wat"], join(root, "internal/engine/kernel"), toolchain);
    writeFileSync(join(folder, "kernels.wat"), kernels);
    binaryen(
      "wasm-merge",
      "core.wasm",
      "core",
      "kernels.wat",
      "kernels",
      "--rename-export-conflicts",
      "-o",
      "all.wasm",
    );
    // Packing memory cuts the data at every few zeros, which compresses far worse.
    binaryen("wasm-opt", "-O2", "--skip-pass=memory-packing", "all.wasm", "-o", out);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function buildCore(): void {
  buildEngine("./cmd/mote-wasm", join(dist, "mote.wasm"));
}

/** Builds the two programs that load on demand. Their speed matters little, so inlining is off, for size. */
export function buildTools(): void {
  compile("./cmd/mote-wasm/pixi", join(dist, "import.wasm"), ["-gcflags=all=-l"]);
  compile("./cmd/mote-wasm/tools", join(dist, "tools.wasm"), ["-gcflags=all=-l", "-tags=motedecoders"]);
}

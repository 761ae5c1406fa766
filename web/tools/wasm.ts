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

/** Builds the core with TinyGo, and joins it to the SIMD kernels that it imports. */
export function buildCore(): void {
  const folder = mkdtempSync(join(tmpdir(), "mote-"));
  const binaryen = (tool: string, ...args: string[]) =>
    run(tool, [...features, ...(symbols ? ["-g"] : []), ...args], folder);
  try {
    tinygo("./cmd/mote-wasm", join(folder, "core.wasm"), toolchain);
    const kernels = run("go", ["run", "./gen", "-wat"], join(root, "internal/engine/kernel"), toolchain);
    writeFileSync(join(folder, "kernels.wat"), kernels);
    const modules = ["core.wasm", "core", "kernels.wat", "kernels"];
    binaryen("wasm-merge", ...modules, "--rename-export-conflicts", "-o", "all.wasm");
    // Packing memory cuts the data at every few zeros, which compresses far worse.
    const passes = ["-Os", "--skip-pass=memory-packing", "--strip-producers", "--strip-target-features"];
    binaryen("wasm-opt", ...passes, "all.wasm", "-o", join(dist, "mote.wasm"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compile(program: string, out: string, flags: string[]): void {
  const link = `-ldflags=${symbols ? "" : "-s -w "}-buildid=`;
  const build = ["build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", link, ...flags, "-o", out, program];
  run("go", build, root, { ...toolchain, GOOS: "wasip1", GOARCH: "wasm" });
  chmodSync(out, 0o644);
}

/** Builds the program that loads on demand. Its speed matters little, so inlining is off, for size. */
export function buildTools(): void {
  compile("./cmd/mote-wasm/tools", join(dist, "tools.wasm"), ["-gcflags=all=-l", "-tags=motedecoders"]);
}

// Installs TinyGo under .tools, and runs it.
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./project.ts";

/** Holds the go.mod that names TinyGo's version, and the description of the target. */
const settings = join(root, "web/tinygo");
const module = "github.com/tinygo-org/tinygo";

function needLLVM(): void {
  try {
    run("make", ["--silent", "llvm"]);
  } catch {
    throw new Error("mote.wasm is built with TinyGo, which needs LLVM 19. To do without, run `make test LLVM=no`.");
  }
}

/** Returns TinyGo's root folder. The first call builds it, which takes about a minute. */
function install(env: NodeJS.ProcessEnv): string {
  needLLVM();
  const version = run("go", ["list", "-m", "-f", "{{.Version}}", module], settings, env).trim();
  const home = join(root, ".tools", `tinygo-${version}`);
  if (existsSync(home)) return home;

  console.error(`Building TinyGo ${version}`);
  mkdirSync(join(root, ".tools"), { recursive: true });
  const unfinished = mkdtempSync(`${home}-`);
  const build = ["build", "-tags=llvm19", "-o", join(unfinished, "bin/tinygo"), module];
  run("go", build, settings, { ...env, CGO_ENABLED: "1" });
  const source = run("go", ["list", "-m", "-f", "{{.Dir}}", module], settings, env).trim();
  cpSync(join(source, "src"), join(unfinished, "src"), { recursive: true });
  run("chmod", ["-R", "u+w", unfinished]);
  mkdirSync(join(unfinished, "src/net")); // a Git submodule, which TinyGo looks for and its Go module lacks
  renameSync(unfinished, home);
  return home;
}

/** Compiles a main package to WebAssembly. Its functions keep their names, and wasm-opt is left to the caller. */
export function tinygo(program: string, out: string, env: NodeJS.ProcessEnv): void {
  const home = install(env);
  const flags = [
    `-target=${join(settings, "target.json")}`,
    "-buildmode=c-shared",
    "-opt=z",
    "-panic=trap",
    "-no-debug",
  ];
  run(join(home, "bin/tinygo"), ["build", ...flags, "-o", out, program], root, {
    ...env,
    TINYGOROOT: home,
    WASMOPT: join(settings, "skip-wasm-opt"),
  });
}

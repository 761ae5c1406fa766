import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The root of the repository. */
export const root: string = fileURLToPath(new URL("../..", import.meta.url));
export const dist: string = join(root, "web/dist");

/** Runs a program, which may be one of the development packages', and returns its output. */
export function run(program: string, args: string[], cwd: string = root, env: NodeJS.ProcessEnv = {}): string {
  const { error, status, stdout } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, PATH: `${join(root, "node_modules/.bin")}:${process.env.PATH}`, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(" ")} failed:\n${stdout}`);
  return stdout;
}

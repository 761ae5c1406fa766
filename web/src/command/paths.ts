// In WebAssembly, Go knows only the paths of Unix. So it sees Windows's C:\art as /C:/art, and \\nas\art as
// /UNC/nas/art.
import { fail } from "./errors.ts";

export interface Paths {
  /** Converts a path, or an argument that has one, such as --output=PATH or NAME=PATH. */
  toGo(text: string): string;
  /** Converts an absolute path of Go's. */
  toHost(path: string): string;
}

export const unixPaths: Paths = { toGo: (text) => text, toHost: (path) => path };

export const windowsPaths: Paths = {
  toGo: (text) =>
    text
      .replaceAll("\\", "/")
      .replace(/(^|^-o|=)\/\/\?\//, "$1/")
      .replace(/(^|^-o|=)\/\//, "$1/UNC/")
      .replace(/(^|^-o|=)\/?([a-z]):\//i, (_, flag, drive) => `${flag}/${drive.toUpperCase()}:/`),

  toHost(path) {
    const [, drive = "", share, rest] = /^(?:\/([a-z]:)(?=\/|$)|(\/UNC)(?=\/))?(.*)$/is.exec(path) as RegExpExecArray;
    // Go takes these for parts of a name, so it has not checked where they lead.
    if (/[\\:]/.test(rest)) fail("EINVAL");
    return (share ? "\\" : drive) + (rest.replaceAll("/", "\\") || "\\");
  },
};

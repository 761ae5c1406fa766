import { isatty } from "node:tty";
import { codeOf } from "./errors.ts";
import { OpenFile } from "./files.ts";
import type { Link } from "./streams.ts";

/** What a shell reports for a program that SIGPIPE ended. Node ignores that signal. */
const brokenPipeStatus = 128 + 13;

/** Standard output or standard error. */
export class Output extends OpenFile {
  readonly isTerminal: boolean;

  constructor(
    fd: number,
    private readonly link: Link,
  ) {
    super(fd);
    this.isTerminal = isatty(fd);
  }

  override write(data: Uint8Array): number {
    if (this.isTerminal) {
      // Only the main thread's streams convert UTF-8 for Windows's console.
      this.link.send({ kind: "print", fd: this.hostFd, data: new Uint8Array(data) });
      return data.length;
    }
    try {
      return super.write(data);
    } catch (error) {
      if (codeOf(error) === "EPIPE") process.exit(brokenPipeStatus);
      throw error;
    }
  }
}

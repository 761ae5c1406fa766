// The table of what Go has open, and the calls of WASI that work on any of it.
import { fail } from "./errors.ts";
import type { Calls, Memory } from "./memory.ts";

/** WASI's numbers for the kinds of file. */
export const fileTypes = { unknown: 0, block: 1, character: 2, folder: 3, regular: 4, socket: 6, link: 7 };

export interface Descriptor {
  /** Whether it fails with EAGAIN in place of waiting. */
  readonly isStream: boolean;
  /** These return the number of bytes. */
  read(into: Uint8Array): number;
  write(data: Uint8Array): number;
  close(): void;
}

export class Descriptors {
  private readonly open = new Map<number, Descriptor>();
  private next = 0;

  add(descriptor: Descriptor): number {
    this.open.set(this.next, descriptor);
    return this.next++;
  }

  get(fd: number): Descriptor {
    return this.open.get(fd) ?? fail("EBADF");
  }

  /** Returns a descriptor that must be of one class. */
  getAs<T>(fd: number, type: new (...args: never[]) => T): T {
    const descriptor = this.get(fd);
    return descriptor instanceof type ? descriptor : fail("EBADF");
  }

  close(fd: number): void {
    const descriptor = this.get(fd);
    this.open.delete(fd);
    descriptor.close();
  }
}

export function descriptorCalls(memory: Memory, table: Descriptors): Calls {
  const nonBlocking = 4;
  return {
    fd_read: (fd: number, list: number, _length: number, count: number) =>
      memory.setUint32(count, table.get(fd).read(memory.firstBuffer(list))),
    fd_write: (fd: number, list: number, _length: number, count: number) =>
      memory.setUint32(count, table.get(fd).write(memory.firstBuffer(list))),
    fd_close: (fd: number) => table.close(fd),
    fd_fdstat_get(fd: number, at: number) {
      const status = memory.bytes(at, 24).fill(0);
      if (table.get(fd).isStream) status.set([fileTypes.socket, 0, nonBlocking]);
    },
    // Files always wait and streams never do, which suits Go whichever it asks for.
    fd_fdstat_set_flags() {},
  };
}

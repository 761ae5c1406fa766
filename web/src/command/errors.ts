// WASI's numbers for the errors that Node's files and sockets can give.

// biome-ignore format: a table
const numbers: Record<string, number> = {
  EACCES: 2, EADDRINUSE: 3, EADDRNOTAVAIL: 4, EAGAIN: 6, EBADF: 8, EBUSY: 10, ECONNRESET: 15, EDQUOT: 19, EEXIST: 20,
  EFBIG: 22, EINVAL: 28, EIO: 29, EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENFILE: 41, ENODEV: 43,
  ENOENT: 44, ENOMEM: 48, ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54, ENOTEMPTY: 55, ENOTSUP: 58, ENXIO: 60, EPERM: 63,
  EPIPE: 64, EROFS: 69, ESPIPE: 70, ETIMEDOUT: 73, ETXTBSY: 74, EXDEV: 75,
  ERR_INVALID_ARG_VALUE: 28, // a path with a zero byte
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Ends a call from Go with an error, such as "ENOENT". */
export function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

/** Returns the number that Go gets for an error. One that has no code is a bug, and is thrown again. */
export function numberOf(error: unknown): number {
  const code = codeOf(error);
  if (code === undefined) throw error;
  return numbers[code] ?? numbers.EIO;
}

/** One fault in an effect. */
export interface Fault {
  readonly file: string;
  /** With column: from 1, or 0 if unknown. */
  readonly line: number;
  readonly column: number;
  /** Such as "emitters[1].lifetime", or empty for the file as a whole. */
  readonly path: string;
  readonly cause: string;
}

/** An effect that is not valid. The message has a line for each of its errors. */
export class EffectError extends Error {
  override readonly name = "EffectError";

  constructor(
    message: string,
    readonly errors: readonly Fault[],
  ) {
    super(message);
  }
}

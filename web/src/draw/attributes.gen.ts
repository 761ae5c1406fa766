// Code generated from internal/engine/batch/gen/table.go. DO NOT EDIT.

import type { Columns } from "../index.ts";

/** A column that a shader reads for each instance, under the name a_column. */
export interface Attribute {
  readonly column: keyof Columns;
  readonly integer: boolean;
}

export const spriteAttributes: readonly Attribute[] = [
  { column: "x", integer: false },
  { column: "y", integer: false },
  { column: "z", integer: false },
  { column: "width", integer: false },
  { column: "height", integer: false },
  { column: "rotation", integer: false },
  { column: "color", integer: true },
  { column: "frame", integer: true },
  { column: "turnX", integer: false },
  { column: "turnY", integer: false },
  { column: "turnZ", integer: false },
  { column: "turnW", integer: false },
];

export const meshAttributes: readonly Attribute[] = [
  { column: "x", integer: false },
  { column: "y", integer: false },
  { column: "z", integer: false },
  { column: "width", integer: false },
  { column: "color", integer: true },
  { column: "turnX", integer: false },
  { column: "turnY", integer: false },
  { column: "turnZ", integer: false },
  { column: "turnW", integer: false },
];

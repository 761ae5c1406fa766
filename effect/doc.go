// Package effect is mote's file format, *.mote.json: an effect as plain data,
// and the means to read, write, check and copy one.
//
// Each field is declared once, in a table that drives [Parse], [Marshal],
// [Check], [Definition.Clone] and [Schema]. The reference page, docs/format.md,
// and the TypeScript types are generated from the schema. A feature's types,
// constants, table and rules share a file, such as force.go, and an
// emitter's own fields are in emitter.go.
package effect

//go:generate go run ../internal/dev/formatdoc ../docs/format.md ../web/src/core/definition.gen.ts

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const tsHeader = header + "// biome-ignore-all format: generated\n// biome-ignore-all assist/source/organizeImports: generated\n"

// optionsFile returns the public types of the records, and the names of their fields.
func optionsFile() string {
	var out strings.Builder
	out.WriteString(tsHeader + `import type { Point, Quat } from "./drawing.ts";
import type { Instance } from "./instance.ts";
`)
	fmt.Fprintf(&out, "\nexport type Quality = %s;\n", kinds["Quality"].tsType)
	for _, r := range append(records, stats) {
		values, _ := layOut(r.fields)
		if !r.declared {
			fmt.Fprintf(&out, "\n%sexport interface %s {\n", comment(r.doc, ""), r.name)
			for _, v := range values {
				fmt.Fprintf(&out, "%s  %s;\n", comment(v.doc, "  "), v.declaration())
			}
			out.WriteString("}\n")
		}
		if r.goType != "" {
			var names []string
			for _, v := range values {
				names = append(names, strconv.Quote(v.name))
			}
			fmt.Fprintf(&out, "\n/** @internal */\nexport const keysOf%s: readonly string[] = [%s];\n", r.name, strings.Join(names, ", "))
		}
	}
	return out.String()
}

// callsFile returns the callers: two classes of public methods, and functions for the rest.
func callsFile() string {
	var out strings.Builder
	var types, keys []string
	for _, r := range records {
		if r.goType != "" {
			keys = append(keys, "keysOf"+r.name)
		}
		if r.goType != "" && !r.declared {
			types = append(types, r.name)
		}
	}
	fmt.Fprintf(&out, tsHeader+`import { checkKeys, checkPoint, choose, flag, integer, number, text, url } from "./check.ts";
import type { Camera, Point, Quat, Vec3 } from "./drawing.ts";
import { noColor, writePoint, writeQuat, writeSeed } from "./encode.ts";
import type { Instance } from "./instance.ts";
import type { Link } from "./link.ts";
import type { %s, Quality, Stats } from "./options.gen.ts";
import { %s } from "./options.gen.ts";
import type { Loss } from "./options.ts";
import type { Item } from "./program.ts";

/** @internal */
export const argCount: number = %d;
const empty = {};
const zeroQuat: Quat = { x: 0, y: 0, z: 0, w: 0 };
`, strings.Join(types, ", "), strings.Join(keys, ", "), argCount())
	for i, list := range constants {
		fmt.Fprintf(&out, "const words%d = %s;\n", i, list)
	}
	for _, class := range []string{"World", "Instance"} {
		fmt.Fprintf(&out, "\n/** The methods of %s that only call the core. */\nexport abstract class %[1]sCalls {\n", class)
		out.WriteString("  /** @internal */\n  abstract readonly link: Link;\n")
		if class == "Instance" {
			out.WriteString("  abstract readonly id: number;\n  /** @internal */\n  abstract readonly token: number;\n")
		}
		writeCallers(&out, class)
		out.WriteString("}\n")
	}
	writeCallers(&out, "")
	for _, r := range records {
		if r.goType != "" {
			writeWriter(&out, r)
		}
	}
	out.WriteString("\nfunction readStats(link: Link): Stats {\n  return {\n")
	values, _ := layOut(stats.fields)
	for _, v := range values {
		fmt.Fprintf(&out, "    %s: link.result(%d),\n", v.name, v.at)
	}
	return out.String() + "  };\n}\n"
}

func writeCallers(out *strings.Builder, class string) {
	for _, c := range calls {
		f := c.parse()
		if f.class != class {
			continue
		}
		var params []string
		for _, p := range f.params {
			if p.name != "this" {
				params = append(params, p.declaration())
			}
		}
		if class == "" {
			params = append([]string{"link: Link"}, params...)
			fmt.Fprintf(out, "\n/** @internal */\nexport function %s(%s): %s {\n  %s;\n}\n",
				f.name, strings.Join(params, ", "), f.result.tsType, strings.Join(f.statements(), ";\n  "))
		} else {
			fmt.Fprintf(out, "\n%s  %s(%s): %s {\n    const { link } = this;\n    %s;\n  }\n",
				comment(f.doc, "  "), f.name, strings.Join(params, ", "), f.result.tsType, strings.Join(f.statements(), ";\n    "))
		}
	}
}

// statements returns the body of a caller.
func (f function) statements() (lines []string) {
	if anyQueued(f.params) {
		lines = append(lines, "link.program.supply([])")
	}
	var writes []string
	for _, p := range f.params {
		if p.name != "this" {
			writes = append(writes, fill(p.write, p.orZero(p.name), strconv.Itoa(p.at), f.name+": "+p.name))
		}
	}
	args := "link.args"
	if f.class == "Instance" {
		args = "link.argsFor(this)"
	}
	if slices.ContainsFunc(writes, regexp.MustCompile(`\ba[\[,]`).MatchString) {
		lines = append(lines, "const a = "+args)
	} else if f.class == "Instance" {
		lines = append(lines, args)
	}
	lines = append(lines, writes...)
	lines = append(lines, "link.go."+f.export()+"()")
	if f.result.tsType != "void" {
		return append(lines, "return "+f.result.get)
	}
	if f.result.get != "" {
		lines = append(lines, f.result.get)
	}
	return lines
}

// writeWriter writes the function that checks and stores a record.
func writeWriter(out *strings.Builder, r record) {
	values, _ := layOut(r.fields)
	check := "checkKeys"
	if r.isPoint {
		check = "checkPoint"
	}
	body := fmt.Sprintf("  %s(v, keysOf%s, name);\n", check, r.name)
	last := ""
	for _, v := range values {
		code := v.write
		if v.goField == "" {
			code = v.check
		}
		line := "  " + fill(code, v.orZero("v."+v.name), fmt.Sprintf("at + %d", v.at), v.name) + ";\n"
		if v.callsCore {
			last += line
		} else {
			body += line
		}
	}
	body += last
	link := "_link"
	if strings.Contains(body, "link") {
		link = "link"
	}
	fmt.Fprintf(out, "\nfunction write%s(%s: Link, a: Float64Array, at: number, v: %[1]s, name: string): void {\n%[3]s}\n", r.name, link, body)
}

func (v value) declaration() string {
	switch {
	case v.rest:
		return "..." + v.name + ": " + v.tsType
	case v.optional:
		return v.name + "?: " + v.tsType
	}
	return v.name + ": " + v.tsType
}

// orZero returns an expression for an optional value or else its default.
func (v value) orZero(expression string) string {
	if v.optional {
		return expression + " ?? " + v.zero
	}
	return expression
}

func comment(doc, indent string) string {
	if doc == "" {
		return ""
	}
	return indent + "/** " + doc + " */\n"
}

package main

import (
	"fmt"
	"strconv"
	"strings"
)

const goImports = `
//go:build wasip1

package main

import (
	"image/color"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/effect"
)
`

// goFile returns the exports, and the functions that read their records.
func goFile() string {
	var out strings.Builder
	out.WriteString(header + goImports)
	fmt.Fprintf(&out, "\nconst argCount = %d\n", argCount())
	for _, c := range calls {
		writeExport(&out, c.parse())
	}
	for _, r := range records {
		if r.goType != "" {
			writeReader(&out, r)
		}
	}
	out.WriteString("\nfunc giveStats(s *mote.Stats) {\n")
	for i, f := range stats.fields {
		fmt.Fprintf(&out, "args[%d] = float64(s.%s)\n", i, f.goField)
	}
	return out.String() + "}\n"
}

// argCount is the most numbers that any call takes or gives.
func argCount() int {
	most := len(stats.fields)
	for _, c := range calls {
		for _, p := range c.parse().params {
			most = max(most, p.at+p.size)
		}
	}
	return most
}

func writeExport(out *strings.Builder, f function) {
	var body strings.Builder
	for _, p := range f.params {
		fmt.Fprintf(&body, "var %s %s\n%s\n", p.goField, p.goType, fill(p.read, p.goField, strconv.Itoa(p.at), ""))
	}
	body.WriteString(strings.ReplaceAll(f.result.give, "$", f.code))
	code := strings.ReplaceAll(body.String(), "a[", "args[")
	fmt.Fprintf(out, "\n//go:wasmexport %s\nfunc export%s() {\n%s\n}\n", f.export(), title(f.export()), code)
}

// writeReader writes a function that fills a record through a pointer, as copying a large struct takes much code.
func writeReader(out *strings.Builder, r record) {
	values, size := layOut(r.fields)
	fmt.Fprintf(out, "\nfunc read%s(v *%s, numbers []float64) {\na := (*[%d]float64)(numbers)\n", r.name, r.goType, size)
	for _, v := range values {
		if v.goField != "" {
			out.WriteString(fill(v.read, "v."+v.goField, strconv.Itoa(v.at), "") + "\n")
		}
	}
	out.WriteString("}\n")
}

package main

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"

	"github.com/motefx/mote/internal/atomicfile"
)

// publish replaces what stands between a section's markers in a page, and
// writes the section's plot beside the page.
func publish(page string, r results) error {
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	opening, closing := "<!-- bench:"+r.Section+" -->", "<!-- /bench:"+r.Section+" -->"
	before, rest, _ := strings.Cut(string(text), opening)
	_, after, found := strings.Cut(rest, closing)
	if !found {
		return fmt.Errorf("%s: has no %s followed by %s", page, opening, closing)
	}
	plotPath := strings.TrimSuffix(page, ".md") + "-" + r.Section + ".svg"
	body := fmt.Sprintf("\n![Speeds beside the hand-written baseline](%s)\n\n%s", filepath.Base(plotPath), r.markdown())
	return atomicfile.Write(
		atomicfile.File{Path: page, Data: []byte(before + opening + body + closing + after)},
		atomicfile.File{Path: plotPath, Data: []byte(r.plot())})
}

// plot draws a bar for each contestant's speed, with a whisker between the quartiles.
func (r results) plot() string {
	const width, left, span, pitch = 760, 290, 400.0, 20
	fastest := 1.0
	for _, row := range r.Rows {
		for _, e := range row.Entries {
			if !row.Cost && e.Name != plainCopy {
				fastest = max(fastest, e.RatioHigh)
			}
		}
	}
	x := func(ratio float64) float64 { return left + span*ratio/fastest }

	var body strings.Builder
	y := 44
	for _, row := range r.Rows {
		if row.Cost {
			continue
		}
		fmt.Fprintf(&body, `<text x="16" y="%d" font-weight="600">%s</text>`+"\n", y+12, html.EscapeString(row.Name))
		for _, e := range row.Entries {
			if e.Name == plainCopy {
				continue
			}
			fill := "#a8b0bb"
			if strings.HasPrefix(e.Name, "mote") {
				fill = "#f2762e"
			}
			fmt.Fprintf(&body, `<text x="%d" y="%d" text-anchor="end">%s</text>`, left-8, y+12, html.EscapeString(e.Name))
			fmt.Fprintf(&body, `<rect x="%d" y="%d" width="%.1f" height="16" rx="2" fill="%s"/>`, left, y, x(e.Ratio)-left, fill)
			fmt.Fprintf(&body, `<path d="M%.1f %dH%.1f" stroke="#24292f"/>`, x(e.RatioLow), y+8, x(e.RatioHigh))
			fmt.Fprintf(&body, `<text x="%.1f" y="%d">%.3gx</text>`+"\n", x(e.RatioHigh)+6, y+12, e.Ratio)
			y += pitch
		}
		y += pitch / 2
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="#24292f">
<rect width="100%%" height="100%%" fill="#fff"/>
<text x="16" y="24" font-size="15">Speed for each particle, as a multiple of the hand-written baseline's</text>
%s</svg>
`, width, y+4, body.String())
}

package main

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// The plot's layout, in pixels.
const plotWidth, barsLeft, barsSpan, barPitch = 760, 300, 390.0, 20

// plot draws the rows in which mote has rivals, as SVG. It returns "" if there are none.
func (r results) plot() string {
	var speeds, costs []rowResult
	for _, row := range r.Rows {
		row.Entries, _ = row.split()
		switch {
		case !slices.ContainsFunc(row.Entries, entry.isMote):
		case row.Cost:
			costs = append(costs, row)
		default:
			speeds = append(speeds, row)
		}
	}
	if len(speeds)+len(costs) == 0 {
		return ""
	}
	var d drawing
	d.panel("Speed, as a multiple of the first in each group: longer is better", speeds)
	d.panel("Time of a frame, as a multiple of the first in each group: shorter is better", costs)
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" fill="#24292f">
<rect width="100%%" height="100%%" fill="#fff"/>
%s</svg>
`, plotWidth, d.y+4, d.body.String())
}

func (e entry) isMote() bool { return strings.HasPrefix(e.Name, "mote") }

// drawing is SVG elements, laid out from the top down.
type drawing struct {
	body strings.Builder
	y    int
}

func (d *drawing) text(x float64, style, text string) {
	fmt.Fprintf(&d.body, `<text x="%.1f" y="%d" %s>%s</text>`+"\n", x, d.y+12, style, html.EscapeString(text))
}

// panel draws a bar for each ratio, all to one scale, with a whisker between the quartiles.
func (d *drawing) panel(title string, rows []rowResult) {
	if len(rows) == 0 {
		return
	}
	longest := 1.0
	for _, row := range rows {
		for _, e := range row.Entries {
			longest = max(longest, e.Ratio, e.RatioHigh)
		}
	}
	x := func(ratio float64) float64 { return barsLeft + barsSpan*ratio/longest }
	d.y += 12
	d.text(16, `font-size="15"`, title)
	d.y += 32
	for _, row := range rows {
		d.text(16, `font-weight="600"`, row.Name)
		for _, e := range row.Entries {
			fill := "#a8b0bb"
			if e.isMote() {
				fill = "#f2762e"
			}
			d.text(barsLeft-8, `text-anchor="end"`, e.Name)
			fmt.Fprintf(&d.body, `<rect x="%d" y="%d" width="%.1f" height="16" rx="2" fill="%s"/>`, barsLeft, d.y, x(e.Ratio)-barsLeft, fill)
			fmt.Fprintf(&d.body, `<path d="M%.1f %dH%.1f" stroke="#24292f"/>`, x(e.RatioLow), d.y+8, x(e.RatioHigh))
			d.text(x(e.RatioHigh)+6, "", fmt.Sprintf("%.3gx", e.Ratio))
			d.y += barPitch
		}
		d.y += barPitch / 2
	}
}

package main

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// results is a table's figures. --json prints one after another, and --from reads them.
type results struct {
	// Section is the table's name, which its markers in the manual and its plot have too.
	Section string `json:"section"`
	// Partial means that some of the table's rows were not run.
	Partial bool        `json:"partial,omitempty"`
	Machine string      `json:"machine"`
	Rows    []rowResult `json:"rows"`
}

type rowResult struct {
	Name    string  `json:"name"`
	Cost    bool    `json:"cost,omitempty"`
	Note    string  `json:"note,omitempty"` // a sentence to follow the table
	Entries []entry `json:"entries"`        // the first is the reference
}

// entry is one contestant's figures. Times are medians over the rounds.
type entry struct {
	Name          string  `json:"name"`
	Particles     float64 `json:"particles"`
	NsPerParticle float64 `json:"nsPerParticle"`
	FrameNs       float64 `json:"frameNs"`
	P99Ns         float64 `json:"p99Ns"`
	Bytes         float64 `json:"bytes,omitempty"`      // for each particle of capacity
	FixedBytes    float64 `json:"fixedBytes,omitempty"` // for the world, at any capacity
	// Amount is the figure, with its unit, in a row that does not time frames.
	Amount string `json:"amount,omitempty"`
	// Ratio is the median of the rounds' speeds over the reference's, or of
	// their costs in a row of costs. Low and high are the quartiles.
	Ratio     float64 `json:"ratio"`
	RatioLow  float64 `json:"ratioLow"`
	RatioHigh float64 `json:"ratioHigh"`
}

// split returns a row's contestants, and apart from them the time of its plain copy, if it has one.
func (r rowResult) split() (entries []entry, copied string) {
	for _, e := range r.Entries {
		if e.Name == plainCopy {
			copied = duration(e.FrameNs)
		} else {
			entries = append(entries, e)
		}
	}
	return entries, copied
}

// column is a column of a table in the manual.
type column struct {
	title string
	cell  func(row rowResult, i int, e entry) string // for the row's entry i
}

// The first two columns are text, and the rest are figures.
var columns = []column{
	{"Workload", func(row rowResult, i int, _ entry) string { return when(i == 0, row.Name) }},
	{"Contestant", func(_ rowResult, _ int, e entry) string { return e.Name }},
	{"ns a particle", func(_ rowResult, _ int, e entry) string {
		return when(e.NsPerParticle > 0, fmt.Sprintf("%.2f", e.NsPerParticle))
	}},
	{"Speed", func(row rowResult, i int, e entry) string { return when(!row.Cost, e.ratio(i)) }},
	{"Frame", func(_ rowResult, _ int, e entry) string { return when(e.Amount == "", duration(e.FrameNs)) }},
	{"Amount", func(_ rowResult, _ int, e entry) string { return e.Amount }},
	{"Cost", func(row rowResult, i int, e entry) string { return when(row.Cost, e.ratio(i)) }},
	{"99th-percentile frame", func(_ rowResult, _ int, e entry) string { return when(e.Amount == "", duration(e.P99Ns)) }},
	{"Bytes a particle", func(row rowResult, _ int, e entry) string {
		return when(!row.Cost && e.Bytes > 0, fmt.Sprintf("%.0f", e.Bytes)+when(e.FixedBytes > 0, fmt.Sprintf(" (+ %.1f MB)", e.FixedBytes/1e6)))
	}},
	{"Plain copy", func(row rowResult, _ int, e entry) string {
		_, copied := row.split()
		return when(e.isMote(), copied)
	}},
}

func when(shown bool, text string) string {
	if shown {
		return text
	}
	return ""
}

// ratio writes the ratio of a row's entry i.
func (e entry) ratio(i int) string {
	if i == 0 {
		return "1"
	}
	return fmt.Sprintf("**%.3gx** (%.3g to %.3g)", e.Ratio, e.RatioLow, e.RatioHigh)
}

// markdown writes the table, without the columns that would be empty.
func (r results) markdown() string {
	var lines []string
	for k, c := range columns {
		cells := []string{c.title, "--:"}
		if k < 2 {
			cells[1] = "---"
		}
		for _, row := range r.Rows {
			entries, _ := row.split()
			for i, e := range entries {
				cells = append(cells, c.cell(row, i, e))
			}
		}
		if strings.Join(cells[2:], "") == "" {
			continue
		}
		if lines == nil {
			lines = slices.Repeat([]string{"|"}, len(cells))
		}
		for i, cell := range cells {
			lines[i] += " " + cell + " |"
		}
	}
	text := "Measured on " + r.Machine + ".\n\n" + strings.Join(lines, "\n") + "\n"
	for _, row := range r.Rows {
		text += when(row.Note != "", "\n"+row.Note+"\n")
	}
	return text
}

func duration(ns float64) string {
	for _, unit := range []string{"ns", "µs", "ms"} {
		if ns < 999.5 {
			return fmt.Sprintf("%.3g %s", ns, unit)
		}
		ns /= 1000
	}
	return fmt.Sprintf("%.3g s", ns)
}

// grouped writes a number with commas.
func grouped(n int) string { return message.NewPrinter(language.English).Sprint(n) }

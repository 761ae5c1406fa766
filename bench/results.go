package main

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// results is what --json prints and --from reads.
type results struct {
	// Section names the markers in the manual, and the plot: "native" or "web".
	Section string      `json:"section"`
	Machine string      `json:"machine"`
	Rows    []rowResult `json:"rows"`
}

type rowResult struct {
	Name    string  `json:"name"`
	Cost    bool    `json:"cost,omitempty"`
	Note    string  `json:"note,omitempty"` // a sentence to follow the tables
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

func (r results) markdown() string {
	var speeds, costs strings.Builder
	for _, row := range r.Rows {
		entries, copied := row.split()
		for i, e := range entries {
			name, ratio, bytes := row.Name, "1", ""
			if i > 0 {
				name, ratio = "", fmt.Sprintf("**%.3gx** (%.3g to %.3g)", e.Ratio, e.RatioLow, e.RatioHigh)
			}
			if e.Bytes > 0 {
				bytes = fmt.Sprintf("%.0f", e.Bytes)
			}
			if e.FixedBytes > 0 {
				bytes += fmt.Sprintf(" (+ %.1f MB)", e.FixedBytes/1e6)
			}
			if row.Cost {
				fmt.Fprintf(&costs, "| %s | %s | %s | %s | %s |\n", name, e.Name, duration(e.FrameNs), ratio, duration(e.P99Ns))
			} else {
				fmt.Fprintf(&speeds, "| %s | %s | %.2f | %s | %s | %s | %s | %s |\n",
					name, e.Name, e.NsPerParticle, ratio, duration(e.FrameNs), duration(e.P99Ns), bytes, copied)
			}
		}
	}
	text := "Measured on " + r.Machine + ".\n"
	if speeds.Len() > 0 {
		text += "\n| Workload | Contestant | ns a particle | Speed | Frame | 99th-percentile frame | Bytes a particle | Plain copy |\n|---|---|--:|--:|--:|--:|--:|--:|\n" + speeds.String()
	}
	if costs.Len() > 0 {
		text += "\n| Workload | Case | Frame | Cost | 99th-percentile frame |\n|---|---|--:|--:|--:|\n" + costs.String()
	}
	for _, row := range r.Rows {
		if row.Note != "" {
			text += "\n" + row.Note + "\n"
		}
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

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// console is where a command writes: results to out, and messages and progress to log.
type console struct{ out, log io.Writer }

// logf writes a line for the user. If that fails, there is nowhere left to say so.
func (c *console) logf(format string, args ...any) {
	_, _ = fmt.Fprintf(c.log, format+"\n", args...)
}

func (c *console) printJSON(v any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// progress shows a bar once work has gone on for a second.
type progress struct {
	con     *console
	label   string
	started time.Time
	bar     *progressbar.ProgressBar
}

func (c *console) progress(label string) *progress {
	return &progress{con: c, label: label, started: time.Now()}
}

// set reports how far the work is. It may start over with the same total.
func (p *progress) set(done, total int) {
	if p.bar == nil && time.Since(p.started) > time.Second {
		p.bar = progressbar.NewOptions(total+1, // it is never full, or it would ignore a fresh start
			progressbar.OptionSetWriter(p.con.log), progressbar.OptionSetDescription(p.label),
			progressbar.OptionThrottle(250*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	if p.bar != nil {
		_ = p.bar.Set(done)
	}
}

// end wipes the bar away.
func (p *progress) end() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

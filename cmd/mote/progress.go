package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progress shows once work has gone on for a second: as a bar on a terminal,
// and as an occasional line in a log.
type progress struct {
	con   *console
	label string
	due   time.Time
	bar   *progressbar.ProgressBar
}

func (c *console) progress(label string) *progress {
	return &progress{con: c, label: label, due: time.Now().Add(time.Second)}
}

// set reports how far the work is. It may start over with the same total.
func (p *progress) set(done, total int) {
	if p.bar != nil {
		_ = p.bar.Set(done)
		return
	}
	if time.Until(p.due) > 0 {
		return
	}
	if file, ok := p.con.log.(*os.File); ok && isTerminal(file) {
		p.bar = progressbar.NewOptions(total+1, // it is never full, or it would ignore a fresh start
			progressbar.OptionSetWriter(file), progressbar.OptionSetDescription(p.label),
			progressbar.OptionThrottle(250*time.Millisecond), progressbar.OptionClearOnFinish())
		return
	}
	p.con.logf("%s: %d%%", p.label, 100*done/max(total, 1))
	p.due = time.Now().Add(3 * time.Second)
}

// end wipes the bar away.
func (p *progress) end() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}

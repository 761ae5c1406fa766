package main

import (
	"strings"
	"testing"
)

// outcome is what a run of the command left behind.
type outcome struct {
	status   int
	out, log string
}

// invoke runs the command in this process.
func invoke(args ...string) outcome {
	var out, log strings.Builder
	status := run(args, &console{out: &out, log: &log})
	return outcome{status, out.String(), log.String()}
}

func TestHelpIsASuccess(t *testing.T) {
	if got := invoke("--help"); got.status != 0 || !strings.Contains(got.out, "Usage: mote") || got.log != "" {
		t.Errorf("got %+v, want the usage on standard output", got)
	}
}

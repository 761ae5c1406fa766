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

func TestEveryWayToAskForHelpGetsIt(t *testing.T) {
	if got := invoke(); got.status != 2 || !strings.Contains(got.log, "Usage: mote") || got.out != "" {
		t.Errorf("with no arguments: %+v", got)
	}
	if got := invoke("help", "bake"); got.status != 0 || !strings.Contains(got.out, "--max-size") {
		t.Errorf("help bake: %+v", got)
	}
	if got := invoke("--version"); got.status != 0 || !strings.HasPrefix(got.out, "mote") {
		t.Errorf("--version: %+v", got)
	}
}

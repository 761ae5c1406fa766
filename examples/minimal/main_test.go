package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualQuotesThisProgram(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	source := read("main.go")
	if !strings.Contains(read("../../docs/guides/go-game.md"), source[strings.Index(source, "package main"):]) {
		t.Error("the quick start in docs/guides/go-game.md differs from main.go")
	}
}

package main

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
)

func generate(t *testing.T) []byte {
	t.Helper()
	text, err := page()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestPageIsCurrent(t *testing.T) {
	saved, err := os.ReadFile("../../../docs/format.md")
	if err != nil {
		t.Fatal(err)
	}
	lineEnds := strings.NewReplacer("\r\n", "\n")
	if lineEnds.Replace(string(saved)) != lineEnds.Replace(string(generate(t))) {
		t.Error("docs/format.md is stale: run go generate ./effect")
	}
}

func TestTypesAreCurrent(t *testing.T) {
	saved, err := os.ReadFile("../../../web/src/core/definition.gen.ts")
	if err != nil {
		t.Fatal(err)
	}
	text, err := typeScript()
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(saved, text) {
		t.Error("definition.gen.ts is stale: run go generate ./effect")
	}
}

func TestSamplesAreValidEffects(t *testing.T) {
	samples := regexp.MustCompile("(?s)```json(.*?)```").FindAllSubmatch(generate(t), -1)
	if len(samples) == 0 {
		t.Fatal("found no samples")
	}
	for _, sample := range samples {
		if _, err := effect.Parse("sample", sample[1]); err != nil {
			t.Errorf("%s\n%v", sample[1], err)
		}
	}
}

func TestSampleErrorsAreReal(t *testing.T) {
	_, err := effect.Parse("sparks.mote.json", []byte(`{
  "version": 1,
  "emitters": [{
    "sped": 100,
    "lifetime": -2
  }]
}`))
	if err == nil || !bytes.Contains(generate(t), []byte(err.Error())) {
		t.Errorf("the page does not show %v", err)
	}
}

func TestEveryAnnotationIsExplained(t *testing.T) {
	text := generate(t)
	for _, match := range regexp.MustCompile(`"(x-[a-z-]+)":`).FindAllSubmatch(effect.Schema(), -1) {
		if !bytes.Contains(text, []byte("| `"+string(match[1])+"` |")) {
			t.Fatalf("the page has no row for %s", match[1])
		}
	}
	for _, match := range regexp.MustCompile(`"x-kind": "(\w+)"`).FindAllSubmatch(effect.Schema(), -1) {
		if !bytes.Contains(text, []byte("`"+string(match[1])+"`")) {
			t.Fatalf("the page does not list the kind %s", match[1])
		}
	}
}

func TestLinksLeadToHeadings(t *testing.T) {
	text := bytes.ToLower(generate(t))
	for _, match := range regexp.MustCompile(`\]\(#(\w+)\)`).FindAllSubmatch(text, -1) {
		if !bytes.Contains(text, []byte("\n## "+string(match[1]))) {
			t.Errorf("there is no heading for #%s", match[1])
		}
	}
}

package project

import (
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: +(\S+)`)
	codeSpan    = regexp.MustCompile("`[^`]*`")
	heading     = regexp.MustCompile(`^#+ +(.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchors returns the names that GitHub gives a page's headings.
func (p page) anchors() map[string]bool {
	all, seen := map[string]bool{}, map[string]int{}
	for _, line := range p.prose {
		if m := heading.FindStringSubmatch(line); m != nil {
			name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-")
			seen[name]++
			if seen[name] > 1 {
				name = fmt.Sprintf("%s-%d", name, seen[name]-1)
			}
			all[name] = true
		}
	}
	return all
}

func (p page) brokenLinks() (faults []string) {
	for i, line := range p.prose {
		for _, m := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(line, ""), -1) {
			if err := p.follow(m[1] + m[2] + m[3]); err != nil {
				faults = append(faults, fmt.Sprintf("%s:%d: %v", p.name, i+1, err))
			}
		}
	}
	return faults
}

// follow resolves a relative link. It leaves the others alone, so that the test needs no network.
func (p page) follow(address string) error {
	u, err := url.Parse(address)
	if err != nil || u.IsAbs() {
		return err
	}
	if u.Path != "" {
		name := path.Join(path.Dir(p.name), u.Path)
		if _, err := fs.Stat(repo, name); err != nil || path.Ext(name) != ".md" {
			return err
		}
		text, err := fs.ReadFile(repo, name)
		if err != nil {
			return err
		}
		p = splitPage(name, string(text))
	}
	if u.Fragment != "" && !p.anchors()[u.Fragment] {
		return fmt.Errorf("%s has no heading for #%s", p.name, u.Fragment)
	}
	return nil
}

func TestTheManualsLinksResolve(t *testing.T) {
	for _, p := range manual(t) {
		for _, fault := range p.brokenLinks() {
			t.Error(fault)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	p := splitPage("docs/x.md", "# A `b`, c\n[ok](#a-b-c) [ok](../LICENSE) `[code](gone)`\n[no](gone.md) [no](cli.md#gone) <img src=\"gone.png\">\n")
	if faults := p.brokenLinks(); len(faults) != 3 {
		t.Errorf("want 3 faults, got %q", faults)
	}
}

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"
)

// fileList is the arguments of a command that takes several files. It expands
// the wildcards * and ?, since Windows's shells leave that to each program.
type fileList []string

func (list *fileList) Decode(ctx *kong.DecodeContext) error {
	for _, token := range ctx.Scan.PopWhile(func(t kong.Token) bool { return t.IsValue() }) {
		*list = append(*list, expand(token.String(), onWindows())...)
	}
	return nil
}

func hasWildcard(name string) bool { return strings.ContainsAny(name, "*?") }

// expand returns the files that match a name. It returns the name itself if a
// file has it, or if none matches.
func expand(name string, anyCase bool) []string {
	if _, err := os.Lstat(name); err == nil || !hasWildcard(name) {
		return []string{name}
	}
	volume := filepath.VolumeName(name)
	parts := strings.Split(filepath.ToSlash(name[len(volume):]), "/")
	for i, part := range parts {
		// The file system itself matches the case of a part with no wildcard.
		parts[i] = globOf(part, anyCase && hasWildcard(part))
	}
	matches, err := filepath.Glob(volume + filepath.FromSlash(strings.Join(parts, "/")))
	if err != nil || len(matches) == 0 {
		return []string{name}
	}
	return matches
}

// globOf returns a pattern for [filepath.Glob] in which brackets stand for themselves.
func globOf(part string, anyCase bool) string {
	var glob strings.Builder
	for _, r := range part {
		switch {
		case r == '[':
			glob.WriteString("[[]")
		case anyCase && unicode.IsLetter(r):
			glob.WriteString(string([]rune{'[', unicode.ToLower(r), unicode.ToUpper(r), ']'}))
		default:
			glob.WriteRune(r)
		}
	}
	return glob.String()
}

// checkMatched refuses a name with wildcards that [expand] found no file for.
func checkMatched(name string) error {
	if _, err := os.Lstat(name); err != nil && hasWildcard(name) {
		return fmt.Errorf("%s: no file matches", name)
	}
	return nil
}

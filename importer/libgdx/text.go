package libgdx

import (
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
)

const (
	maxEmitters = 256
	maxLines    = 500_000
)

// block is the text of one emitter.
type block struct {
	*convert.Job
	name     string
	line     int
	sections []*section
	images   []string
	err      error // the first fault found while reading values
}

// section is a "- Title -" line and the "key: value" lines below it.
type section struct {
	title  string
	line   int
	fields map[string]*field // by lower-case key
	read   bool
}

type field struct {
	key, value string
	line       int
	read       bool
}

// heading returns the title in a line such as "- Life Offset -".
func heading(line string) (title string, ok bool) {
	if len(line) < 3 || line[0] != '-' || line[len(line)-1] != '-' {
		return "", false
	}
	return strings.TrimSpace(line[1 : len(line)-1]), true
}

// split cuts a file into emitters. A name can be any text, so an emitter is
// known by its first heading, and its name by standing last before that.
func split(job *convert.Job, text string) ([]*block, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	if strings.Count(text, "\n") > maxLines {
		return nil, job.Error(0, "", "the file is over the limit of 500,000 lines")
	}
	lines := strings.Split(text, "\n")
	var starts []int
	names := map[int]string{} // by the line of the first heading
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
		if title, _ := heading(lines[i]); !strings.EqualFold(title, "Delay") {
			continue
		}
		starts = append(starts, i)
		if len(starts) > maxEmitters {
			return nil, job.Error(i+1, "", "the file is over the limit of 256 emitters")
		}
		if at := nameLine(lines[:i]); at >= 0 {
			names[i], lines[at] = lines[at], ""
		}
	}
	if len(starts) == 0 {
		return nil, job.Error(0, "", `the file has no "- Delay -" section, so it is not a 2D libGDX effect`)
	}
	blocks := make([]*block, len(starts))
	starts = append(starts, len(lines))
	for n := range blocks {
		first := starts[n]
		blocks[n] = &block{Job: job, name: names[first], line: first + 1}
		if err := blocks[n].parse(lines[first:starts[n+1]]); err != nil {
			return nil, err
		}
	}
	return blocks, nil
}

// nameLine returns the place of the name that ends these lines, or -1 if it is empty.
func nameLine(lines []string) int {
	for i := len(lines) - 1; i >= 0; i-- {
		// Past a blank line, text that follows other text belongs to the emitter before.
		if lines[i] != "" && (i == len(lines)-1 || i == 0 || lines[i-1] == "") {
			return i
		} else if lines[i] != "" {
			break
		}
	}
	return -1
}

// parse reads lines that start with a heading.
func (b *block) parse(lines []string) error {
	var current *section
	for i, line := range lines {
		number := b.line + i
		title, isHeading := heading(line)
		switch {
		case line == "":
		case isHeading:
			current = &section{title: title, line: number, fields: map[string]*field{}}
			b.sections = append(b.sections, current)
		case strings.HasPrefix(strings.ToLower(current.title), "image path"):
			b.images = append(b.images, line)
		default:
			key, value, ok := strings.Cut(line, ":")
			key = strings.TrimSpace(key)
			if !ok {
				return b.Error(number, "", `expected "key: value", got `+convert.Quote(line))
			}
			if current.fields[strings.ToLower(key)] != nil {
				return b.Error(number, "", convert.Quote(key)+" is given twice in one section")
			}
			current.fields[strings.ToLower(key)] = &field{key: key, value: strings.TrimSpace(value), line: number}
		}
	}
	return nil
}

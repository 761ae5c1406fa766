// Package characters splits a text into the pieces that become a sprite's frames.
package characters

const joiner = 0x200d

// Split returns each code point of a text, but keeps an emoji of several code
// points whole. Those are the sequences of Unicode Technical Standard #51.
func Split(text string) []string {
	var pieces []string
	var previous rune
	start, length := 0, 0 // of the current piece: its first byte, and its count of code points
	for i, c := range text {
		completesFlag := length == 1 && isRegion(previous) && isRegion(c)
		if i > 0 && !modifies(c) && previous != joiner && !completesFlag {
			pieces = append(pieces, text[start:i])
			start, length = i, 0
		}
		previous = c
		length++
	}
	if text != "" {
		pieces = append(pieces, text[start:])
	}
	return pieces
}

// isRegion reports whether c is a regional indicator. Two make a flag.
func isRegion(c rune) bool { return c >= 0x1f1e6 && c <= 0x1f1ff }

// modifies reports whether c belongs to the code point before it.
func modifies(c rune) bool {
	const textStyle, emojiStyle, keycap = 0xfe0e, 0xfe0f, 0x20e3
	isSkinTone := c >= 0x1f3fb && c <= 0x1f3ff
	isTag := c >= 0xe0020 && c <= 0xe007f
	return c == joiner || c == textStyle || c == emojiStyle || c == keycap || isSkinTone || isTag
}

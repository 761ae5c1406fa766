package characters

import (
	"slices"
	"strings"
	"testing"
)

func TestAnEmojiOfSeveralCodePointsIsOneCharacter(t *testing.T) {
	for _, want := range [][]string{
		nil,
		{"a", "é", "?"},
		{"🎉", "\u2764\ufe0f", "a"},
		{"\U0001f44d\U0001f3fd", "\U0001f44d"},
		{"\U0001f469\u200d\U0001f469\u200d\U0001f467", "\U0001f3f3\ufe0f\u200d\U0001f308"},
		{"\U0001f1e7\U0001f1f7", "\U0001f1ef\U0001f1f5", "\U0001f1e6"},
		{"1\ufe0f\u20e3", "2"},
		{"\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f", "x"},
	} {
		if got := Split(strings.Join(want, "")); !slices.Equal(got, want) {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

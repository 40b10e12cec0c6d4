package importer

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"

	"wavelength/internal/cards/deck"
	"wavelength/internal/text"
)

var formulaStart = regexp.MustCompile(`^'*[=+\-@]`)

// downloadFormat is a way in which the page writes a deck, or did in a release.
type downloadFormat struct {
	start, delimiter string
	encoding         encoding.Encoding
}

var downloadFormats = []downloadFormat{
	{"left,right", ",", encoding.Nop},
	{`"left","right"`, ",", encoding.Nop},
	{"sep=,\r\nleft,right", ",", encoding.Nop},
	{"left\tright", "\t", utf16LE},
	{"\"left\"\t\"right\"", "\t", utf16LE},
}

func download(t *testing.T, format downloadFormat, cards []deck.Card) []byte {
	cell := func(label string) string {
		if formulaStart.MatchString(label) {
			label = "'" + label
		}
		return `"` + strings.ReplaceAll(label, `"`, `""`) + `"`
	}
	file := "\ufeff" + format.start + "\r\n"
	for _, card := range cards {
		file += cell(card.Left) + format.delimiter + cell(card.Right) + "\r\n"
	}
	data, err := format.encoding.NewEncoder().Bytes([]byte(file))
	must(t, err)
	return data
}

var awkwardPieces = []string{
	"'", "''", `"`, "=", "+", "-", "@", ",", ";", "|", " ", " - ", "↔", "1. ", "• ", "#", "# ", "//", "**", `\`, "[", "{", "(", ")",
	"left", "right", "sep=;", "---", "```", "#ffaa00", "https://example.com", "Cold", "7", "é", "寒い", "همس", "👩‍👧", "\ufffd",
}

func randomLabel(random *rand.Rand) string {
	for {
		var label strings.Builder
		for range 1 + random.IntN(1<<random.IntN(6)) {
			if random.IntN(8) == 0 {
				label.WriteRune(random.Int32N(1 << (7 + random.IntN(11))))
			} else {
				label.WriteString(awkwardPieces[random.IntN(len(awkwardPieces))])
			}
		}
		if clean := text.Clean(label.String()); clean != "" && text.Length(clean) <= deck.MaxLabelLength {
			return clean
		}
	}
}

func TestDownloadReadsBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		var cards []deck.Card
		seen := map[string]bool{}
		for count := 1 + random.IntN(6); len(cards) < count; {
			card := deck.Card{Left: randomLabel(random), Right: randomLabel(random)}
			if !seen[card.Key()] && text.Key(card.Left) != text.Key(card.Right) {
				seen[card.Key()], cards = true, append(cards, card)
			}
		}
		file := download(t, downloadFormats[i%len(downloadFormats)], cards)
		if result, err := Read(file); err != nil || !slices.Equal(result.Cards, cards) {
			t.Fatalf("%q reads as %q, error %v", file, result.Cards, err)
		}
	}
}

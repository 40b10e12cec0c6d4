package importer

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"wavelength/internal/cards/deck"
)

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

func TestEncodings(t *testing.T) {
	encode := func(e encoding.Encoding, content string) string {
		encoded, err := e.NewEncoder().String(content)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	check(t, []example{
		{"UTF-16BE", encode(utf16BE, "\ufeffÉté,Hiver"), "Été=Hiver", ""},
		{"UTF-32", encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "Été,Hiver"), "Été=Hiver", ""},
		{"unmarked UTF-16LE", encode(utf16LE, "Cold\tHot\r\n"), "Cold=Hot", "1:encoding"},
		{"unmarked UTF-16BE", encode(utf16BE, "Été\tHiver\r\n"), "Été=Hiver", "1:encoding"},
		{"UTF-16 JSON", encode(utf16LE, "\ufeff[[\"Été\",\"Hiver\"]]"), "Été=Hiver", ""},
		{"Windows-1252", encode(charmap.Windows1252, "Cold – Hot\nL’été – Œuf à 5 €"), "Cold=Hot; L’été=Œuf à 5 €", "1:encoding"},
		{"Windows-1252 dashes only", encode(charmap.Windows1252, "Cold – Hot\nWet—Dry"), twoCards, "1:encoding"},
		{"Windows-1252 that is valid Shift-JIS", encode(charmap.Windows1252, "Cold;Hot\nFête;Bête"), "Cold=Hot; Fête=Bête", "2:encoding"},
		{"Mac Roman", encode(charmap.Macintosh, "Brûlé;Glacé\rSüß;Öde"), "Brûlé=Glacé; Süß=Öde", "1:encoding"},
		{"Shift-JIS", encode(japanese.ShiftJIS, "寒い,暑い\r\nソフト,ハード"), "寒い=暑い; ソフト=ハード", "1:encoding"},
		{"UTF-8 with a damaged byte", "\ufeffÉté,Hiver\nGlac\xe9,Chaud", "Été=Hiver; Glac\ufffd=Chaud", "2:encoding"},
		{"already damaged", "Glac\ufffd,Chaud", "Glac\ufffd=Chaud", "1:encoding"},
		{"terminal colours", "\x1b[1;32m1. Cold - Hot\x1b[0m", "Cold=Hot", ""},
		{"padded with zeros", "Cold,Hot\n\x00\x00\x00", "Cold=Hot", ""},
	})
	checkRefusal(t, encode(utf16LE, "あついおちゃがすきあついおちゃがすき,あまいおかしがすきあまいおかしがすき"), ProblemUnreadable, "save it as")
	checkRefusal(t, encode(japanese.ShiftJIS, "天国,地獄"), ProblemUnreadable, "save it as UTF-8")
}

// Detectors that guess from statistics fail on short texts with few accents, or with the first one far down.
func TestValidUTF8IsNeverMisread(t *testing.T) {
	for _, above := range []string{"", strings.Repeat("\n", 1100)} {
		for letter := rune(0xc0); letter < 0x1f700; letter += 1 + letter/20 {
			content := above + "Kalt;S" + string(letter) + "d\n"
			if !utf8.ValidRune(letter) || lineEnds.Replace(content) != content {
				continue
			}
			out := newCollector()
			if got, err := decode(out, []byte(content)); got != content || err != nil || len(out.notes) > 0 {
				t.Fatalf("%U: got %q, notes %v, error %v", letter, strings.TrimSpace(got), out.notes, err)
			}
		}
	}
}

// BenchmarkGuessedEncodings reports how many lists of classic cards are decoded exactly.
func BenchmarkGuessedEncodings(b *testing.B) {
	library, err := deck.Load()
	if err != nil {
		b.Fatal(err)
	}
	for language, encodings := range map[string][]encoding.Encoding{
		"de": {charmap.Windows1252, charmap.Macintosh, utf16LE},
		"fr": {charmap.Windows1252, charmap.Macintosh},
		"ja": {japanese.ShiftJIS, utf16LE},
	} {
		cards := library.Decks(language)[0].Cards
		for _, e := range encodings {
			for _, size := range []int{3, 25} {
				b.Run(fmt.Sprintf("%s/%v/%d cards", language, e, size), func(b *testing.B) {
					rng, exact := rand.New(rand.NewPCG(1, 2)), 0
					for b.Loop() {
						var list string
						for _, i := range rng.Perm(len(cards))[:size] {
							list += cards[i].Left + "," + cards[i].Right + "\n"
						}
						data, err := e.NewEncoder().Bytes([]byte(list))
						if err != nil {
							b.Fatal(err)
						}
						if got, _ := decode(newCollector(), data); got == list {
							exact++
						}
					}
					b.ReportMetric(100*float64(exact)/float64(b.N), "%exact")
				})
			}
		}
	}
}

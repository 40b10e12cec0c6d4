package room

import (
	"math/rand/v2"
	"slices"
	"strings"

	"wavelength/internal/text"
)

// The number of letters in a room's code.
const (
	CodeLength    = 4
	MaxCodeLength = 7
)

// CodeAlphabet has no vowels, so that codes spell no words, and no L, Q or V,
// which pass for I, O and U.
const CodeAlphabet = "BCDFGHJKMNPRSTWXZ"

// rude lists what reads as rude or hateful even without vowels, in the game's languages.
var rude = strings.Fields(`
	FCK FKN FKR FKD FKS FXK FXX PHK DCK DKS CCK CKS CNT KNT SHT PSS TWT WNK PRN SXX XXX SCK BCH BTCH BSTD
	JZZ JZM TTS NGR NGG NGZ NGS FGT FGG FGS RPD RPST RTRD TRD SPZ SPC KKK NZS HTR WTF STF GTF BDSM
	FDP NTM PTN MRD SCHS FTZ HDP PTM CBRN CRJ PRR KSM TMNK MNK CHNK CHK
	PNS WHR PRCK CRP DMN KNB FKK FKH FFS JFC KMS NSFW BJS PMP RCST`)

// shortCodes is how many codes of CodeLength there are, without the rude ones.
const shortCodes = 81257

// CodesAreScarce tells whether 5% of the codes of a length are taken. Beyond
// that, a mistyped or guessed code would too often open someone else's room.
func CodesAreScarce(length, taken int) bool {
	codes := shortCodes
	for range length - CodeLength {
		codes *= len(CodeAlphabet)
	}
	return length < MaxCodeLength && taken*20 >= codes
}

// NewCode draws a code.
func NewCode(length int, rng *rand.Rand) string {
	for {
		letters := make([]byte, length)
		for i := range letters {
			letters[i] = CodeAlphabet[rng.IntN(len(CodeAlphabet))]
		}
		code := string(letters)
		if !slices.ContainsFunc(rude, func(word string) bool { return strings.Contains(code, word) }) {
			return code
		}
	}
}

// ParseCode reads a room's code or a watch code as someone typed it: any case, width or spacing.
func ParseCode(typed string) (code string, ok bool) {
	code = strings.ToUpper(strings.ReplaceAll(text.Key(typed), " ", ""))
	if len(code) == CodeLength {
		return code, !strings.ContainsFunc(code, func(r rune) bool { return r < 'A' || r > 'Z' })
	}
	// A longer code must keep to the alphabet, or the page's own addresses would read as codes.
	return code, (len(code) > CodeLength && len(code) <= MaxCodeLength || IsWatchCode(code)) && strings.Trim(code, CodeAlphabet) == ""
}

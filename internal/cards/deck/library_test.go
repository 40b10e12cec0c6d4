package deck_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/referee"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/numbers"
	"wavelength/internal/text"
)

func inEachLanguage(t *testing.T, check func(t *testing.T, library *deck.Library, language string)) {
	t.Helper()
	library, err := deck.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range deck.Languages {
		t.Run(language, func(t *testing.T) { check(t, library, language) })
	}
}

func allCards(library *deck.Library, language string) (all []deck.Card) {
	for _, d := range library.Decks(language) {
		all = append(all, d.Cards...)
	}
	return all
}

func checkText(t *testing.T, s string, limit int) {
	t.Helper()
	if s == "" || s != text.Clean(s) || text.Length(s) > limit {
		t.Errorf("%q is empty, untidy or over %d characters", s, limit)
	}
}

func TestEveryLanguageHasEnoughToPlay(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, library *deck.Library, language string) {
		spectra, puzzles := 300, 20
		if language == "en" {
			spectra, puzzles = 800, 100
		}
		got := [3]int{len(allCards(library, language)), len(library.Categories(language)), len(library.Puzzles(language))}
		if got[0] < spectra || got[1] < 80 || got[2] < puzzles {
			t.Errorf("%v spectra, categories and practice clues; want at least %d, 80 and %d", got, spectra, puzzles)
		}
		t.Logf("%v spectra, categories and practice clues", got)
	})
}

func TestTheClassicDeckIsShortAndPlain(t *testing.T) {
	library, err := deck.Load()
	if err != nil {
		t.Fatal(err)
	}
	classic := library.Decks("en")[0]
	var words, oneASide float64
	for _, card := range classic.Cards {
		n := len(strings.Fields(card.Left + " " + card.Right))
		words += float64(n)
		if n == 2 {
			oneASide++
		}
	}
	count := float64(len(classic.Cards))
	t.Logf("%v cards, %.2f words a card, %.0f%% with one word a side", count, words/count, 100*oneASide/count)
	if classic.ID != deck.Classic || count < 300 || words/count > 3.4 || oneASide/count < 0.5 {
		t.Error("want at least 300 cards, at most 3.4 words a card, and half with one word a side")
	}
}

func TestATranslatedDeckHasTheSameIDsAsTheEnglish(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, library *deck.Library, language string) {
		decks := library.Decks(language)
		if decks[0].ID != deck.Classic {
			t.Fatal("there is no classic deck")
		}
		for _, english := range library.Decks("en") {
			i := slices.IndexFunc(decks, func(d *deck.Deck) bool { return d.ID == english.ID })
			if i < 0 || english.ID != deck.Classic && english.ID != "close" {
				continue
			}
			var worded []deck.Card
			for _, card := range english.Cards {
				local, _, _ := library.In(language, card, "en")
				worded = append(worded, local)
			}
			if !slices.Equal(worded, decks[i].Cards) {
				t.Errorf("%s has other ids than in English", english.ID)
			}
		}
	})
}

func TestEveryCardHasTwoEndsAndSynonyms(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, library *deck.Library, language string) {
		decks := library.Decks(language)
		for _, d := range decks {
			for _, card := range d.Cards {
				for _, s := range append([]string{card.Left, card.Right}, deck.Synonyms(decks, card)...) {
					checkText(t, s, deck.MaxLabelLength)
				}
				if text.Key(card.Left) == text.Key(card.Right) || len(deck.Synonyms(decks, card)) == 0 {
					t.Errorf("%v has equal ends or no synonyms", card)
				}
			}
		}
	})
}

// letterPairs lists a text's distinct pairs of neighbouring letters, in order. It needs no spaces, so it suits Japanese too.
func letterPairs(s string) []int64 {
	letters := slices.DeleteFunc([]rune(text.Key(s)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	pairs, previous := []int64{}, ' '
	for _, r := range append(letters, ' ') {
		pairs, previous = append(pairs, int64(previous)<<32|int64(r)), r
	}
	slices.Sort(pairs)
	return slices.Compact(pairs)
}

// likeness is the share of letter pairs that two texts have in common, from 0 to 1.
func likeness(a, b []int64) float64 {
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			shared, i, j = shared+1, i+1, j+1
		}
	}
	return 2 * float64(shared) / float64(len(a)+len(b))
}

// nearDuplicate is how alike both ends of two cards may be.
const nearDuplicate = 0.6

type ends struct{ left, right []int64 }

func endsOf(c deck.Card) ends { return ends{letterPairs(c.Left), letterPairs(c.Right)} }

func (a ends) resembles(b ends) bool {
	near := func(x, y []int64) bool { return likeness(x, y) >= nearDuplicate }
	return near(a.left, b.left) && near(a.right, b.right) || near(a.left, b.right) && near(a.right, b.left)
}

func TestARewordedCardCountsAsANearDuplicate(t *testing.T) {
	card := endsOf(deck.Card{Left: "Boring present", Right: "Best surprise ever"})
	if !card.resembles(endsOf(deck.Card{Left: "The best surprise", Right: "A boring present!"})) {
		t.Error("a flipped and reworded card went unnoticed")
	}
}

// Classic cards share frames, such as "Easy to draw" and "Easy to wrap", so they are left out.
func TestNoTwoSpectraAreNearDuplicates(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, library *deck.Library, language string) {
		var all []deck.Card
		for _, d := range library.Decks(language) {
			if d.ID != deck.Classic {
				all = append(all, d.Cards...)
			}
		}
		var earlier []ends
		for _, card := range all {
			these := endsOf(card)
			if i := slices.IndexFunc(earlier, these.resembles); i >= 0 {
				t.Errorf("%q is too like %q", card, all[i])
			}
			earlier = append(earlier, these)
		}
	})
}

func TestCategoriesAreDistinctAndCanBeAsked(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, library *deck.Library, language string) {
		seen := map[string]bool{}
		for _, category := range library.Categories(language) {
			checkText(t, category, numbers.MaxCategoryLength)
			if seen[text.Key(category)] {
				t.Errorf("%q is there twice", category)
			}
			seen[text.Key(category)] = true
		}
	})
}

func TestPracticeCluesAreFairDistinctAndSpreadOverTheDial(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, library *deck.Library, language string) {
		seen, fifths := map[string]bool{}, map[int]bool{}
		for _, p := range library.Puzzles(language) {
			checkText(t, p.Clue, game.MaxClueLength)
			checkText(t, p.Card.Left, deck.MaxLabelLength)
			checkText(t, p.Card.Right, deck.MaxLabelLength)
			card := referee.Card{Left: p.Card.Left, Right: p.Card.Right, Synonyms: deck.Synonyms(library.Decks(language), p.Card)}
			if findings := referee.Check(language, p.Clue, card); len(findings) > 0 {
				t.Errorf("%q on %q is unfair: %+v", p.Clue, p.Card, findings)
			}
			key := p.Card.Key() + text.Key(p.Clue)
			if seen[key] || !dial.Holds(p.Target) {
				t.Errorf("%+v is a repeat or off the dial", p)
			}
			seen[key], fifths[min(p.Target/200, 4)] = true, true
		}
		if len(fifths) != 5 {
			t.Errorf("targets lie in only %d fifths of the dial", len(fifths))
		}
	})
}

func TestAnOwnersDeckIsOfferedInEveryLanguage(t *testing.T) {
	extra := deck.New("office", cards("office", 2))
	library, err := deck.Load(extra)
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range deck.Languages {
		if !slices.Contains(library.Decks(language), extra) || !slices.Contains(library.IDs(), "office") {
			t.Errorf("%s lacks the owner's deck", language)
		}
	}
}

package deck_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"wavelength/internal/cards/deck"
)

// folders makes built-in files from decks such as "en/classic".
func folders(decks map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, lines := range decks {
		code, _, _ := strings.Cut(name, "/")
		files["builtin/"+name+".txt"] = &fstest.MapFile{Data: []byte(lines)}
		files["builtin/"+code+"/categories.txt"] = &fstest.MapFile{}
		files["builtin/"+code+"/practice.txt"] = &fstest.MapFile{}
	}
	return files
}

func mustLoad(t *testing.T, decks map[string]string) *deck.Library {
	t.Helper()
	library, err := deck.LoadFrom(folders(decks))
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// left plays n cards from a copy of the pile, and returns their left ends, sorted.
func left(pile deck.Pile, n int) []string {
	marks, rng := pile.Marks.Clone(), rand.New(rand.NewPCG(1, 1))
	marks.Last = ""
	pile.Marks = &marks
	var ends []string
	for range n {
		card := pile.Deal(rng)[0]
		pile.Played(card)
		ends = append(ends, card.Left)
	}
	slices.Sort(ends)
	return ends
}

func TestMarksStayOnTheirCardsWhenADeckIsRewordedCutAndAddedTo(t *testing.T) {
	before := mustLoad(t, map[string]string{"en/food": "1|a|A|s\n2|b|B|s\n3|c|C|s\n4|d|D|s\n5|e|E|s"})
	after := mustLoad(t, map[string]string{"en/food": "1\n2|b|B|s\n3|see|SEA|s\n4|dee|D|s\n5|e|E|s\n6|f|F|s"})
	pile := pileOf(before.Decks("en")...)
	pile.Played(deck.Card{Left: "c", Right: "C"})
	pile.Retire(deck.Card{Left: "d", Right: "D"}, true)
	pile.Decks = after.Decks("en")
	if got := left(pile, 3); !slices.Equal(got, []string{"b", "e", "f"}) {
		t.Errorf("dealt %v", got)
	}
}

func TestADeckFileThatMovesOrDropsAnIDIsRefused(t *testing.T) {
	for lines, want := range map[string]string{
		"1|a|A|s\n3|c|C|s":  `food.txt:2: the id is "3", want 2`,
		"1|a|A|s\n1|c|C|s":  `food.txt:2: the id is "1", want 2`,
		"# note\na|A|s":     `food.txt:2: the id is "a", want 1`,
		"1|a|B|s\n2|b|A|s":  "food.txt:2: an earlier card",
		"1|a|A|s\n2|b|B|  ": "food.txt:2: want 4 fields",
	} {
		if _, err := deck.LoadFrom(folders(map[string]string{"en/food": lines})); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", lines, err, want)
		}
	}
}

// Release c8ab7b9 saved one bit for each line of a deck. Here only the second and the ninth are unplayed.
func TestMarksSavedByTheLastReleaseMeanTheSameCards(t *testing.T) {
	library, err := deck.Load()
	if err != nil {
		t.Fatal(err)
	}
	food := library.Decks("en")[slices.Index(deck.IDs, "food")]
	pile := pileOf(food)
	if err := json.Unmarshal([]byte(`{"played":{"en/food":"/f7//////////w8="}}`), pile.Marks); err != nil {
		t.Fatal(err)
	}
	if got := left(pile, 2); !slices.Contains(got, "Sad as leftovers") {
		t.Errorf("dealt %v", got)
	}
}

var twoLanguages = map[string]string{
	"en/classic": "1|Cold|Hot|warm\n2\n3|Dry|Wet|damp\n4|Ninja|Samurai|warrior",
	"en/food":    "1|Raw|Burnt|charred",
	"it/classic": "1|Freddo|Caldo|tiepido\n2\n3|Secco|Bagnato|umido\n4|Ninja|Samurai|guerriero",
}

func TestAClassicCardStaysPlayedOrRetiredInAnotherLanguage(t *testing.T) {
	library := mustLoad(t, twoLanguages)
	pile := pileOf(library.Decks("en")...)
	pile.Played(deck.Card{Left: "Dry", Right: "Wet"})
	pile.Retire(deck.Card{Left: "Cold", Right: "Hot"}, true)
	pile.Decks = library.Decks("it")
	if got := pile.Deal(rand.New(rand.NewPCG(1, 1))); got[0].Left != "Ninja" || got[1].Left != "Ninja" {
		t.Errorf("dealt %v", got)
	}
	if got := pile.Retired(); !slices.Equal(got, []deck.Card{{Left: "Freddo", Right: "Caldo"}}) {
		t.Errorf("retired: %v", got)
	}
}

func TestOnlyATranslatedCardHasAnotherWording(t *testing.T) {
	library, dry := mustLoad(t, twoLanguages), deck.Card{Left: "Dry", Right: "Wet"}
	local, synonyms, ok := library.In("it", dry, "en")
	if !ok || local.Left != "Secco" || !slices.Equal(synonyms, []string{"umido"}) {
		t.Errorf("got %v, %v", local, ok)
	}
	for to, card := range map[string]deck.Card{"xx": dry, "": dry, "it": {Left: "Raw", Right: "Burnt"}} {
		if local, _, ok := library.In(to, card, "en"); ok {
			t.Errorf("%v in %q is %v", card, to, local)
		}
	}
}

func TestClassicStandsInForDecksThatALanguageLacks(t *testing.T) {
	library := mustLoad(t, twoLanguages)
	for chosen, want := range map[string]string{
		"food": "classic food", "food office": "classic food office", "classic food": "classic food", "office": "office", "": "",
	} {
		if got := strings.Join(library.ChoiceIn("it", strings.Fields(chosen)), " "); got != want {
			t.Errorf("%q became %q, want %q", chosen, got, want)
		}
	}
	if got := library.ChoiceIn("en", []string{"food"}); len(got) != 1 {
		t.Errorf("a language that has the deck got %v", got)
	}
}

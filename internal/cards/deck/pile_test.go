package deck_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wavelength/internal/cards/deck"
)

func cards(prefix string, n int) []deck.Card {
	list := make([]deck.Card, n)
	for i := range list {
		list[i] = deck.Card{Left: fmt.Sprint(prefix, i), Right: fmt.Sprint("not ", prefix, i)}
	}
	return list
}

func pileOf(decks ...*deck.Deck) deck.Pile { return deck.Pile{Decks: decks, Marks: &deck.Marks{}} }

// play deals n cards and plays one side of each. No side may be among those gone or just played.
func play(t *testing.T, pile deck.Pile, n int, gone ...deck.Card) []deck.Card {
	t.Helper()
	rng, played := rand.New(rand.NewPCG(uint64(n), 7)), slices.Clone(gone)
	for range n {
		options := pile.Deal(rng)
		for _, offered := range options {
			if slices.ContainsFunc(played, func(c deck.Card) bool { return c.Key() == offered.Key() }) {
				t.Fatalf("%v came back after %d cards", offered, len(played))
			}
		}
		played = append(played, options[rng.IntN(2)])
		pile.Played(played[len(played)-1])
	}
	return played
}

func TestNoSpectrumComesBackUntilThePileIsUsedUp(t *testing.T) {
	pile := pileOf(deck.New("a", cards("a", 30)), deck.New("b", cards("b", 9)), deck.New(deck.OwnID, cards("own", 5)))
	for range 3 {
		play(t, pile, 44)
	}
}

func TestACardInTwoDecksIsPlayedOnce(t *testing.T) {
	own := deck.New(deck.OwnID, []deck.Card{{Left: "NOT a1", Right: "A1"}, {Left: "x", Right: "y"}})
	pile := pileOf(deck.New("a", cards("a", 4)), own)
	for range 10 {
		play(t, pile, 5)
	}
}

func TestAPlayedCardStaysOutWhenADeckThatAlsoHoldsItJoins(t *testing.T) {
	pile := pileOf(deck.New("a", cards("a", 10)))
	played := play(t, pile, 6)
	pile.Decks = append(pile.Decks, deck.New(deck.OwnID, played))
	play(t, pile, 4, played...)
}

func TestPlayedCardsStayOutWhenTheOwnDeckIsEdited(t *testing.T) {
	before := deck.New(deck.OwnID, cards("own", 20))
	pile := pileOf(before)
	played := play(t, pile, 12)

	edited := append(cards("new", 3), before.Cards...)
	slices.Reverse(edited)
	edited = slices.DeleteFunc(edited, func(c deck.Card) bool { return c == played[0] })
	for i, c := range edited {
		edited[i] = deck.Card{Left: c.Right, Right: c.Left}
	}
	pile.Decks[0] = deck.New(deck.OwnID, edited)
	pile.Marks.Follow(before, pile.Decks[0])
	play(t, pile, 8+3, played...)
}

func TestOwnCardsComeUpEarlyButDoNotNag(t *testing.T) {
	own := deck.New(deck.OwnID, cards("own", 5))
	pile, rng := pileOf(deck.New("big", cards("big", 600)), own), rand.New(rand.NewPCG(1, 1))
	offered := map[deck.Card]bool{}
	for range 5 {
		offered[pile.Deal(rng)[0]] = true
	}
	for _, card := range own.Cards {
		if !offered[card] {
			t.Errorf("%v was not in the first five deals", card)
		}
	}
	if next := pile.Deal(rng)[0]; offered[next] {
		t.Errorf("%v was favoured again", next)
	}
}

func TestADeckOfOneCardIsBothOptionsEveryTime(t *testing.T) {
	only := cards("own", 1)
	pile, rng := pileOf(deck.New(deck.OwnID, only)), rand.New(rand.NewPCG(1, 1))
	for range 3 {
		if got := pile.Deal(rng); got != [2]deck.Card{only[0], only[0]} {
			t.Fatalf("dealt %v", got)
		}
		pile.Played(only[0])
	}
}

func TestADeckOfThreeCardsOffersAChoiceWhileTwoAreLeft(t *testing.T) {
	pile, rng := pileOf(deck.New(deck.OwnID, cards("own", 3))), rand.New(rand.NewPCG(1, 1))
	for deal := range 30 {
		options := pile.Deal(rng)
		if last := deal%3 == 2; last != (options[0] == options[1]) {
			t.Fatalf("deal %d: %v", deal, options)
		}
		pile.Played(options[1])
	}
}

func TestAPileWithoutCardsIsEmpty(t *testing.T) {
	if !pileOf(deck.New(deck.OwnID, nil)).Empty() || pileOf(deck.New(deck.OwnID, cards("own", 1))).Empty() {
		t.Error("Empty must hold without cards, and only then")
	}
}

func TestADeckKeepsTheFirstOfCardsThatDifferInCaseSpacingOrDirection(t *testing.T) {
	list := []deck.Card{{Left: "Cold", Right: "Hot"}, {Left: "hot ", Right: "COLD"}, {Left: "Cold", Right: "Warm"}}
	if got := deck.New("d", list).Cards; !slices.Equal(got, []deck.Card{list[0], list[2]}) {
		t.Errorf("got %v", got)
	}
}

func TestAReshuffleNeverOffersTheCardJustPlayed(t *testing.T) {
	for size := 2; size <= 6; size++ {
		pile, rng := pileOf(deck.New(deck.OwnID, cards("own", size))), rand.New(rand.NewPCG(1, 1))
		var last deck.Card
		for range 40 * size {
			options := pile.Deal(rng)
			if slices.Contains(options[:], last) {
				t.Fatalf("with %d cards, %v came twice running", size, last)
			}
			last = options[rng.IntN(2)]
			pile.Played(last)
		}
	}
}

func TestCardsInPeoplesHandsAreDealtAgainOnlyWhenThereAreNoOthers(t *testing.T) {
	pile, rng := pileOf(deck.New("a", cards("a", 10))), rand.New(rand.NewPCG(1, 1))
	play(t, pile, 4)
	var inHands []deck.Card
	for len(inHands) < 8 {
		options := pile.Deal(rng, inHands...)
		if slices.Contains(inHands, options[0]) || slices.Contains(inHands, options[1]) {
			t.Fatalf("%v is among %v", options, inHands)
		}
		inHands = append(inHands, options[:]...)
	}
	if options := pile.Deal(rng, cards("a", 10)...); options[0] == options[1] {
		t.Errorf("with every card in a hand: %v", options)
	}
}

func countWith(prefix string, options [2]deck.Card) (n int) {
	for _, card := range options {
		if strings.HasPrefix(card.Left, prefix) {
			n++
		}
	}
	return n
}

func TestTheFirstOptionIsClassicAndTheOtherIsNot(t *testing.T) {
	pile, rng := pileOf(deck.New(deck.Classic, cards("plain", 50)), deck.New("b", cards("b", 500))), rand.New(rand.NewPCG(1, 1))
	for range 50 {
		options := pile.Deal(rng)
		if !strings.HasPrefix(options[0].Left, "plain") || countWith("b", options) != 1 {
			t.Fatalf("dealt %v", options)
		}
		pile.Played(options[0])
	}
	if options := pile.Deal(rng); countWith("b", options) != 2 {
		t.Errorf("a classic card came back before the rest were played: %v", options)
	}
}

func TestAFewOwnCardsComeUpBesideClassicOnesAndThenDoNotNag(t *testing.T) {
	pile, rng := pileOf(deck.New(deck.Classic, cards("plain", 300)), deck.New(deck.OwnID, cards("own", 3))), rand.New(rand.NewPCG(1, 1))
	later := 0
	for deal := range 50 {
		options := pile.Deal(rng)
		if countWith("plain", options) == 0 || deal < 3 && countWith("own", options) != 1 {
			t.Fatalf("deal %d: %v", deal, options)
		}
		later += countWith("own", options)
	}
	if later > 6 {
		t.Errorf("three own cards were offered %d times in 50", later)
	}
}

func TestARetiredCardStaysOutThroughReshufflesUntilItIsBroughtBack(t *testing.T) {
	list := cards("a", 6)
	pile := pileOf(deck.New("a", list), deck.New(deck.OwnID, list[:1]))
	before := pile.Marks.Clone()
	if !pile.Retire(list[0], true) || pile.Retire(deck.Card{Left: "x", Right: "y"}, true) {
		t.Fatal("Retire must report the cards that the pile holds, and only those")
	}
	for range 4 {
		play(t, pile, 5, list[0])
	}
	if got := pile.Retired(); !slices.Equal(got, list[:1]) || !before.IsZero() {
		t.Errorf("retired: %v; the clone: %v", got, before)
	}
	pile.Retire(list[0], false)
	if got := pile.Deal(rand.New(rand.NewPCG(1, 1))); got[0] != list[0] || len(pile.Marks.Retired) > 0 {
		t.Errorf("dealt %v, with marks %v", got, pile.Marks.Retired)
	}
}

func TestAPileOfRetiredCardsIsEmptyButCanFinishAGame(t *testing.T) {
	only := cards("a", 1)
	pile := pileOf(deck.New("a", only))
	pile.Retire(only[0], true)
	if !pile.Empty() || pile.Deal(rand.New(rand.NewPCG(1, 1)))[0] != only[0] {
		t.Error("the pile must be Empty, and still deal")
	}
}

func TestARetiredOwnCardStaysRetiredWhenOthersAreRemoved(t *testing.T) {
	before := deck.New(deck.OwnID, cards("own", 12))
	pile := pileOf(before)
	pile.Retire(before.Cards[10], true)
	pile.Decks[0] = before.Edited(before.Cards[5:])
	pile.Marks.Follow(before, pile.Decks[0])
	if got := pile.Retired(); !slices.Equal(got, before.Cards[10:11]) {
		t.Errorf("retired: %v", got)
	}
}

func TestAddingCardsDropsRepeatsAndLeavesTheDeckBeforeAlone(t *testing.T) {
	before := deck.New(deck.OwnID, slices.Concat(cards("own", 3), cards("own", 3)))
	a, b := before.With(cards("own", 4)...), before.With(cards("b", 1)...)
	if !slices.Equal(a.Cards, cards("own", 4)) || b.Cards[3].Left != "b0" || len(before.With(a.Cards...).Cards) != 4 {
		t.Errorf("got %v and %v", a.Cards, b.Cards)
	}
	play(t, pileOf(a), 4)
}

func BenchmarkAddingOneCardTo1900LongOnes(b *testing.B) {
	before, one := deck.New(deck.OwnID, cards(strings.Repeat("é", 70), 1900)), cards("new", 1)
	all := slices.Concat(before.Cards, one)
	for name, edit := range map[string]func(){
		"New":    func() { deck.New(deck.OwnID, all) },
		"Edited": func() { new(deck.Marks).Follow(before, before.Edited(all)) },
		"With":   func() { before.With(one...) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				edit()
			}
		})
	}
}

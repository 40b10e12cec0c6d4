package room_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/rivals"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func TestSettingsChangeOnlyTheKeysGiven(t *testing.T) {
	p := lobby(t, 1)
	shown := func() (s struct {
		Mode, SuddenDeath, LockIn string
		Goal, NumberMax           int
		Decks                     []string
	}) {
		gametest.Is(t, json.Unmarshal(p.view("").Settings, &s), nil)
		return s
	}
	want := shown()
	gametest.Equal(t, "defaults", []any{want.Mode, want.Goal, want.SuddenDeath, want.LockIn}, []any{"teams", 10, "turnEach", "all"})
	p.configure(`{"goal":15,"decks":["pop","food","pop"]}`)
	p.configure(`{"SuddenDeath":"firstLead","numberMax":20,"goal":null}`)
	want.Goal, want.Decks, want.SuddenDeath, want.NumberMax = 15, []string{"food", "pop"}, "firstLead", 20
	gametest.Equal(t, "settings", shown(), want)
	gametest.Equal(t, "another room's decks", len(lobby(t, 1).Settings.Decks), 8)
}

func TestABadSettingIsRefusedByName(t *testing.T) {
	p := lobby(t, 1)
	for object, cause := range map[string]string{
		`{"mode":"chess"}`: "mode", `{"goal":7}`: "goal", `{"goal":"ten"}`: "goal", `{"suddenDeath":""}`: "suddenDeath",
		`{"lockIn":"few"}`: "lockIn", `{"clueRules":"on"}`: "clueRules", `{"numberMax":0}`: "numberMax",
		`{"language":"xx"}`: "language", `{"decks":["nope"]}`: "decks", `{"cards":[1]}`: "cards", `{"gaol":5}`: "gaol",
		`null`: "object", `[]`: "object", ``: "object",
	} {
		err := p.try("p1", settings(object))
		gametest.Is(t, err, refusal.Malformed)
		if !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %q does not name %s", object, err, cause)
		}
	}
}

func TestSettingsAndCardsAreFixedDuringAGame(t *testing.T) {
	p := playing(t, 4, `{}`)
	for _, m := range []game.Move{room.Configure, room.AddCards, room.EditCard, room.ToLobby} {
		p.refused("p1", p.wellFormed(m), refusal.NotNow)
	}
}

func TestARoomInAnUnknownLanguagePlaysInEnglish(t *testing.T) {
	gametest.Equal(t, "languages", room.New(modes.All, "KPTW", "tlh").Settings.Language+room.New(modes.All, "KPTW", "ja").Settings.Language, "enja")
}

func TestTheLobbySuggestsAModeThatFitsThosePresent(t *testing.T) {
	p := seeded(t, 1)
	for present := 1; present <= 15; present++ {
		p.join("Player " + strconv.Itoa(present))
		if want, ok := map[int]game.Mode{2: shareddial.Coop, 3: rivals.Rivals, 4: shareddial.Teams, 15: shareddial.Party}[present]; ok {
			gametest.Equal(t, "suggested", p.view("").Suggested, want)
		}
	}
}

func TestTheLobbySaysWhatAGameStillNeeds(t *testing.T) {
	for _, c := range []struct {
		players  int
		settings string
		want     error
	}{
		{3, `{}`, refusal.NeedTwoPerTeam},
		{1, `{"mode":"coop"}`, refusal.NeedTwoPlayers},
		{1, `{"mode":"numbers"}`, refusal.NeedTwoPlayers},
		{2, `{"mode":"rivals"}`, refusal.NeedPlayers},
		{4, `{"decks":[]}`, refusal.NeedCards},
	} {
		p := lobby(t, c.players)
		p.configure(c.settings)
		gametest.Is(t, p.view("").Blocked, c.want)
		p.refused("p1", move(room.Start), c.want)
	}
	playing(t, 2, `{"mode":"numbers","decks":[]}`).playTo(game.Over)
}

func ownCards(n int) []deck.Card {
	cards := make([]deck.Card, n)
	for i := range cards {
		number := strconv.Itoa(10000 + i)
		cards[i] = deck.Card{Left: "Left " + number, Right: "Right " + number}
	}
	return cards
}

func add(cards ...deck.Card) action { return action{Type: room.AddCards, Cards: cards} }

func TestOwnCardsAreTidiedAndCanBeFlippedOrRemoved(t *testing.T) {
	p, cold, wet := lobby(t, 2), deck.Card{Left: "Cold", Right: "Hot"}, deck.Card{Left: "Wet", Right: "Dry"}
	p.do("p1", add(deck.Card{Left: " Cold\n", Right: "Hot"}, deck.Card{Left: "hot", Right: "COLD"}, wet))
	gametest.Equal(t, "cards", p.Own.Cards, []deck.Card{cold, wet})
	flipped := deck.Card{Left: "Hot", Right: "Cold"}
	p.do("p1", action{Type: room.EditCard, Card: &cold, To: &flipped})
	p.refused("p1", action{Type: room.EditCard, Card: &cold}, refusal.TooLate)
	p.do("p1", action{Type: room.EditCard, Card: &wet})
	p.configure(`{"goal":5}`)
	cards, err := p.OwnCards(p.seat("p1").TokenHash)
	gametest.Is(t, err, nil)
	gametest.Equal(t, "cards", cards, []deck.Card{flipped})
	_, err = p.OwnCards(p.seat("p2").TokenHash)
	gametest.Is(t, err, refusal.NotHost)
	_, err = p.OwnCards("")
	gametest.Is(t, err, refusal.BadToken)
}

func TestOwnCardsHaveLimits(t *testing.T) {
	p := lobby(t, 1)
	p.refused("p1", add(), refusal.Malformed)
	p.refused("p1", add(deck.Card{Left: "Same", Right: "same"}), refusal.SameEnds)
	p.refused("p1", add(deck.Card{Left: "One end"}), refusal.SameEnds)
	p.refused("p1", add(deck.Card{Left: "Short", Right: strings.Repeat("é", 81)}), refusal.TooLong)
	p.refused("p1", add(ownCards(2001)...), refusal.TooManyCards)
	p.do("p1", add(append(ownCards(1999), deck.Card{Left: "Short", Right: strings.Repeat("é", 80)})...))
	p.refused("p1", add(deck.Card{Left: "Cold", Right: "Hot"}), refusal.TooManyCards)
	if state, _ := p.saved(); len(state) > 2000 {
		t.Errorf("the state, which is saved with every move, has %d bytes", len(state))
	}
}

func TestGuestsAddCardsOnlyWhenTheHostAllows(t *testing.T) {
	p := lobby(t, 2)
	p.refused("p2", add(ownCards(1)...), refusal.NotHost)
	p.configure(`{"guestCards":true}`)
	p.do("p2", add(ownCards(1)...))
	p.refused("p2", p.wellFormed(room.EditCard), refusal.NotHost)
	gametest.Equal(t, "own cards", p.view("p2").OwnCards, 1)
}

func TestOwnCardsMixedWithBuiltInDecksComeUpFirst(t *testing.T) {
	p := playing(t, 2, `{"mode":"party","cards":`+inJSON(ownCards(1))+`}`)
	p.do("p1", move(game.End))
	p.do("p1", add(deck.Card{Left: "Cold", Right: "Hot"}))
	p.do("p1", move(room.Start))
	gametest.Equal(t, "first option", p.dial().Round.Options[0], deck.Card{Left: "Cold", Right: "Hot"})
}

func TestDecksOfOneAndThreeCardsPlayAWholeGame(t *testing.T) {
	for _, size := range []int{1, 3} {
		p := playing(t, 4, `{"decks":[],"cards":`+inJSON(ownCards(size))+`}`)
		p.playTo(game.Over)
		for _, r := range p.dial().History {
			gametest.Equal(t, "an own card", slices.Contains(ownCards(size), r.Card), true)
		}
	}
}

func TestNoSpectrumComesBackThroughRematchesEditsAndRestarts(t *testing.T) {
	p, played := lobby(t, 2), map[string]bool{}
	p.configure(`{"mode":"party","decks":["kids"],"cards":` + inJSON(ownCards(6)) + `}`)
	size := 6 + len(library().Decks("en")[slices.Index(deck.IDs, "kids")].Cards)
	for len(played) < size {
		p.do("p1", move(room.Start))
		p.playTo(desk.Cluing)
		card := p.dial().Round.Card
		if played[card.Key()] {
			t.Fatalf("%v came back after %d of %d", card, len(played), size)
		}
		played[card.Key()] = true
		p.do("p1", move(game.End))
		own := append(slices.Clone(p.Own.Cards), deck.Card{Left: card.Right, Right: card.Left})
		slices.Reverse(own)
		p.configure(`{"cards":` + inJSON(own) + `}`)
		p.restart()
	}
}

func TestAGameWhoseDeckTheOwnerWithdrewGoesOnWithTheBuiltInOnes(t *testing.T) {
	p := lobby(t, 2)
	var err error
	p.env.Library, err = deck.Load(deck.New("office", ownCards(2)))
	gametest.Is(t, err, nil)
	p.configure(`{"mode":"coop","decks":["office"]}`)
	p.do("p1", move(room.Start))
	p.env.Library = library()
	p.playTo(game.Over)
}

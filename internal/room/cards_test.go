package room_test

import (
	"fmt"
	"slices"
	"testing"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func (p *party) readIn(languages ...string) shareddial.DialRound {
	env := p.env
	env.Languages = languages
	return p.View(p.seat("p1").TokenHash, env).Game.(shareddial.View).Round
}

func TestAClassicCardIsShownAndRefereedInEachReadersLanguage(t *testing.T) {
	p := playing(t, 2, `{"mode":"party","clueRules":"strict"}`)
	p.playTo(desk.Cluing)
	p.dial().Round.Card = deck.Card{Left: "Cold", Right: "Hot"}
	card := p.readIn("es", "de").Card
	gametest.Equal(t, "wordings", []string{card.Left, card.Local.Left, card.Second.Left}, []string{"Cold", "Frío", "Kalt"})
	gametest.Equal(t, "without a language", *p.readIn().Card, p.dial().Round.Card)
	gametest.Equal(t, "for an English reader", p.verdict("p1", "frío"), "passes")
	p.env.Languages = []string{"es"}
	gametest.Equal(t, "for a Spanish one", []string{p.verdict("p1", "frío"), p.verdict("p1", "hot")}, []string{"refused", "refused"})
	p.dial().Round.Card = deck.Card{Left: "Our kitchen", Right: "Their kitchen"}
	gametest.Equal(t, "a room's own card", p.readIn("es").Card.Local, nil)
}

func TestARetiredCardIsNeverDealtAgain(t *testing.T) {
	p := playing(t, 2, `{"mode":"party","decks":[],"cards":[{"left":"A","right":"B"},{"left":"C","right":"D"},{"left":"E","right":"F"}]}`)
	retired := deck.Card{Left: "A", Right: "B"}
	p.do("p1", action{Type: room.RetireCard, Card: &retired, On: new(true)})
	p.restart()
	for range 10 {
		p.do("p1", move(game.Pass))
		gametest.Equal(t, "dealt", slices.Contains(p.dial().Round.Options[:], retired), false)
	}
	listed, err := p.RetiredCards(p.seat("p1").TokenHash, p.env)
	gametest.Equal(t, "the host's list", []any{listed, err, p.view("p1").RetiredCards}, []any{[]deck.Card{retired}, nil, 1})
}

func TestAddingToALargeDeckDoesNotSaveItAgain(t *testing.T) {
	p, cards := lobby(t, 1), make([]deck.Card, 1990)
	for i := range cards {
		cards[i] = deck.Card{Left: fmt.Sprint("Less ", i), Right: fmt.Sprint("More ", i)}
	}
	p.do("p1", action{Type: room.AddCards, Cards: cards[:1900]})
	saved := p.SavedCards
	for i := 1900; i < len(cards); i++ {
		p.do("p1", action{Type: room.AddCards, Cards: cards[i-1 : i+1]})
	}
	gametest.Equal(t, "saved again", p.SavedCards != saved, false)
	p.restart()
	gametest.Equal(t, "cards after a restart", p.Own.Cards, cards)
}

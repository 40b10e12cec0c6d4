package room_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/referee"
	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func TestThePsychicIsSilentFromSeeingTheTargetUntilTheReveal(t *testing.T) {
	for _, mode := range []game.Mode{shareddial.Teams, shareddial.Coop, shareddial.Party} {
		p := playing(t, 4, `{"mode":"`+string(mode)+`"}`)
		for _, phase := range driverOf(t, mode).phases(mode) {
			p.playTo(phase)
			var want error = refusal.Silent
			if phase == game.Reveal || phase == desk.Choosing && mode != shareddial.Party {
				want = nil
			}
			p.refused("p1", p.wellFormed(room.Say), want)
			p.refused("p1", p.wellFormed(room.Rename), want)
			gametest.Equal(t, "may react", p.Reactor(p.seat("p1").TokenHash) != "", want == nil)
			gametest.Equal(t, "dragger", p.Dragger(p.seat("p1").TokenHash), "")
			p.do("p2", p.wellFormed(room.Say))
		}
	}
}

func TestChatKeepsItsLastTwentyLinesAsTyped(t *testing.T) {
	p := lobby(t, 2)
	for i := range 25 {
		p.do("p2", action{Type: room.Say, Text: " <i>" + strconv.Itoa(i) + "\n"})
	}
	chat := p.view("").Chat
	gametest.Equal(t, "lines", len(chat), 20)
	gametest.Equal(t, "last line", chat[19], room.ChatLine{ID: p.Rev, Player: "p2", Name: "Bo", Text: "<i>24"})
	p.refused("p2", action{Type: room.Say, Text: strings.Repeat("x", room.MaxChatLength+1)}, refusal.TooLong)
}

func TestSwitchingChatOffWipesItAndStopsReactions(t *testing.T) {
	p := lobby(t, 2)
	p.do("p2", p.wellFormed(room.Say))
	p.do("p1", action{Type: room.AllowChat, On: new(false)})
	p.refused("p2", p.wellFormed(room.Say), refusal.ChatOff)
	gametest.Equal(t, "lines", len(p.view("").Chat), 0)
	gametest.Equal(t, "reactor", p.Reactor(p.seat("p2").TokenHash), "")
	p.do("p1", action{Type: room.AllowChat, On: new(true)})
	p.do("p2", p.wellFormed(room.Say))
}

// verdict is "passes", "warned" (and then sent anyway) or "refused".
func (p *party) verdict(player, said string) string {
	defer func(before *room.State) { p.State = before }(p.State)
	err := p.try(player, action{Type: game.Clue, Text: said})
	if err == nil {
		return "passes"
	}
	gametest.Is(p.t, err, refusal.UnfairClue)
	foul, _ := errors.AsType[*game.Foul](err)
	err = p.try(player, action{Type: game.Clue, Text: said, Anyway: true})
	gametest.Equal(p.t, "final", foul.Final, err != nil)
	if foul.Final {
		return "refused"
	}
	return "warned"
}

func onColdHot(t *testing.T, clueRules string) *party {
	p := playing(t, 4, `{"decks":[],"cards":[{"left":"Cold","right":"Hot"}],"clueRules":"`+clueRules+`"}`)
	p.playTo(desk.Cluing)
	return p
}

func TestTheRefereeWarnsByDefaultAndWhenStrictRefusesCardWordsAndDigits(t *testing.T) {
	gametest.Equal(t, "default", lobby(t, 1).Settings.ClueRules, room.CluesWarn)
	warn, strict, off := onColdHot(t, "warn"), onColdHot(t, "strict"), onColdHot(t, "off")
	for want, clues := range map[[3]string][]string{
		{"warned", "refused", "passes"}: {"HOT tub", "colder days", "hottest", "70%", "7/10"},
		{"warned", "warned", "passes"}: {
			"seventy", "halfway", "far left", "lava but far away", "tea and a blanket", "the soup my aunt made for us last winter",
		},
		{"passes", "passes", "passes"}: {"hotel", "shot", "scold", "sauna", "someone", "tennis", "sandal", "butter", "room-temperature soup"},
	} {
		for _, said := range clues {
			gametest.Equal(t, said, [3]string{warn.verdict("p1", said), strict.verdict("p1", said), off.verdict("p1", said)}, want)
		}
	}
}

func TestStrictRefusesTheSynonymsOfABuiltInCardInEveryLanguage(t *testing.T) {
	for _, language := range deck.Languages {
		p := playing(t, 4, `{"clueRules":"strict","language":"`+language+`"}`)
		p.playTo(desk.Cluing)
		synonym := deck.Synonyms(library().Decks(language), p.dial().Round.Card)[0]
		gametest.Equal(t, synonym, p.verdict("p1", synonym), "refused")
	}
}

func TestAFoulPointsAtItsWordsAndNamesTheOneThatStandsInTheWay(t *testing.T) {
	err := onColdHot(t, "strict").try("p1", action{Type: game.Clue, Text: "  tea and   HOT milk"})
	foul, _ := errors.AsType[*game.Foul](err)
	gametest.Equal(t, "foul", *foul, game.Foul{Clue: "tea and HOT milk", Final: true, Findings: []referee.Finding{
		{Kind: referee.Joined, Start: 4, End: 7, Word: "and"},
		{Kind: referee.CardWord, Start: 8, End: 11, Word: "HOT", Firm: true},
	}})
	gametest.Equal(t, "message", err.Error(), `That clue looks unfair: "HOT" (card_word).`)
}

func TestAClueIsTypedWithinItsLimitOrSaidAloud(t *testing.T) {
	p := onColdHot(t, "strict")
	p.refused("p1", action{Type: game.Clue, Text: " "}, refusal.EmptyText)
	p.refused("p1", action{Type: game.Clue, Text: strings.Repeat("x", game.MaxClueLength+1)}, refusal.TooLong)
	p.do("p1", action{Type: game.Clue, Spoken: true, Text: "hot"})
	r := p.dialView().Round
	gametest.Equal(t, "spoken and clue", []any{r.Spoken, r.Clue}, []any{true, ""})
}

func TestInNumbersTheOnlyFoulIsANumber(t *testing.T) {
	p := playing(t, 2, `{"mode":"numbers","clueRules":"strict"}`)
	p.playTo(numbers.Asking)
	p.refused("p1", action{Type: numbers.Ask, Player: "p2"}, refusal.EmptyText)
	p.step()
	for said, want := range map[string]string{"7": "refused", "seven": "warned", "fish and chips": "passes"} {
		gametest.Equal(t, said, p.verdict("p2", said), want)
	}
}

func TestInNumbersChatFromThoseWhoKnowReachesTheGuesserAndWatchersAtTheReveal(t *testing.T) {
	p := playing(t, 3, `{"mode":"numbers"}`)
	lines := func() []int { return []int{len(p.view("p1").Chat), len(p.view("").Chat), len(p.view("p3").Chat)} }
	p.do("p2", action{Type: room.Say, Text: "Seven?"})
	p.do("p1", action{Type: room.Say, Text: "Be kind"})
	p.playTo(numbers.Picking)
	p.restart()
	gametest.Equal(t, "lines during the turn", lines(), []int{1, 1, 2})
	p.playTo(game.Reveal)
	gametest.Equal(t, "lines at the reveal", lines(), []int{2, 2, 2})
	p.step()
	gametest.Equal(t, "lines in the next turn", lines(), []int{2, 2, 2})
}

package room_test

import (
	"strings"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/ownpace"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func (p *party) totals(id string) room.PlayerTotals {
	for _, totals := range p.ShownStandings().Players {
		if totals.Player == id {
			return totals
		}
	}
	return room.PlayerTotals{}
}

func TestStandingsFollowAPersonThroughGamesARenameAndLeaving(t *testing.T) {
	p, wins := playing(t, 4, `{"goal":5}`), 0
	var sums game.Average
	for range 3 {
		p.playTo(game.Over)
		if sums = sums.Plus(p.dial().Averages["p2"]); p.dial().Winner == p.seat("p2").Team {
			wins++
		}
		p.do("p2", move(room.Leave))
		p.restart()
		p.joinFrom("Bo", "Bea")
		p.do("p1", move(room.Start))
	}
	got := p.totals("p2")
	gametest.Equal(t, "Bo's totals", []any{got.Name, got.Games, got.Wins, got.Average}, []any{"Bea", 3, wins, sums})
	gametest.Equal(t, "games", []int{len(p.ShownStandings().Games), p.view("").Games}, []int{3, 3})
}

func TestEveryModeCountsItsPlayersAndNotThoseWhoStayedAway(t *testing.T) {
	for _, mode := range modes.All.Modes() {
		p := lobby(t, 5)
		p.endlessRounds = 3
		p.setPresent(false, "p5")
		p.configure(`{"mode":"` + string(mode) + `","goal":5}`)
		p.do("p1", move(room.Start))
		p.playTo(game.Over)
		wins := 0
		for _, totals := range p.ShownStandings().Players {
			wins += totals.Wins
		}
		gametest.Equal(t, string(mode)+": games", []int{p.totals("p1").Games, p.totals("p5").Games}, []int{1, 0})
		if mode != shareddial.Coop {
			gametest.Equal(t, string(mode)+": has winners", wins > 0, mode != shareddial.Party && mode != ownpace.OwnPace)
		}
	}
}

func TestAGameEndedEarlyHasNoWinnerInTheStandings(t *testing.T) {
	for _, mode := range []string{"teams", "rivals", "numbers"} {
		p := playing(t, 4, `{"mode":"`+mode+`"}`)
		p.playRound()
		p.do("p1", move(game.End))
		gametest.Equal(t, "anyone listed", len(p.ShownStandings().Players) > 0, true)
		gametest.Equal(t, mode+": the most wins", p.ShownStandings().Players[0].Wins, 0)
	}
}

func TestTheStandingsNameWhoIsMostInTuneWithWhom(t *testing.T) {
	p := playing(t, 3, `{"mode":"rivals"}`)
	for p.Phase() != game.Over {
		p.playTo("guess")
		r := p.rivals().Round
		for _, id := range p.view("").Waiting {
			pos := otherPosition(r.Target)
			if id != "p2" && r.Psychic != "p2" {
				pos = r.Target
			}
			p.do(id, action{Type: "place", Pos: &pos})
		}
		p.step()
	}
	gametest.Equal(t, "pairs", p.ShownStandings().Pairs, []game.Pair{{Player: "p1", Partner: "p3", Needles: 6}})
	gametest.Equal(t, "partners", []string{p.totals("p1").Partner, p.totals("p2").Partner, p.totals("p3").Partner}, []string{"p3", "", "p1"})
}

func TestANewSeasonClearsTheTotalsAndKeepsTheGames(t *testing.T) {
	p := playing(t, 2, `{"mode":"coop"}`)
	p.playTo(game.Over)
	p.refused("p2", move(room.NewSeason), refusal.NotHost)
	p.do("p1", move(room.NewSeason))
	p.refused("p1", move(room.NewSeason), refusal.NotNow)
	p.do("p1", action{Type: room.NameGroup, Name: " Friday  club "})
	p.restart()
	shown := p.ShownStandings()
	gametest.Equal(t, "after", []any{shown.Season, len(shown.Players), len(shown.Games), p.Door("").Group}, []any{2, 0, 1, "Friday club"})
	p.refused("p1", action{Type: room.NameGroup, Name: strings.Repeat("x", 41)}, refusal.TooLong)
	p.do("p1", move(room.NameGroup))
	gametest.Equal(t, "no name", p.Group, "")
}

func TestAFinishedGameIsSavedOnceAndHoldsNoCredential(t *testing.T) {
	p := playing(t, 2, `{"mode":"coop"}`)
	p.playTo(game.Over)
	number, data, err := p.EncodeFinished()
	gametest.Is(t, err, nil)
	past, err := room.Decode(modes.All, data, nil)
	gametest.Is(t, err, nil)
	gametest.Equal(t, "number and recap", []any{number, inJSON(past.Recap("", p.env))}, []any{1, inJSON(p.Recap("", p.env))})
	gametest.Equal(t, "a token works in it", past.Admits(p.seat("p1").TokenHash), false)
	p.do("p2", action{Type: room.Rename, Name: "Bea"})
	_, data, _ = p.EncodeFinished()
	gametest.Equal(t, "saved again", data, nil)
	past.TakeNamesFrom(p.State)
	gametest.Equal(t, "recap after a rename", inJSON(past.Recap("", p.env)), inJSON(p.Recap("", p.env)))
}

func TestInOwnPaceNobodyStandsInForTheHostOrFreesSeats(t *testing.T) {
	p := lobby(t, 1)
	p.configure(`{"mode":"ownPace"}`)
	p.do("p1", move(room.Start))
	p.do("p1", p.atDesk(p.ownPaceView("p1").Desk))
	p.do("p1", p.atDesk(p.ownPaceView("p1").Desk))
	p.refused("p1", move(room.FreeSeats), refusal.NotNow)
	p.setPresent(false, "p1")
	token, err := p.tryClaim("p1")
	gametest.Is(t, err, nil)
	p.join("Bo")
	bo := p.Players[1]
	gametest.Equal(t, "host and a stranger's seat", []string{p.Host, p.Actor(token)}, []string{"p1", ""})
	gametest.Equal(t, "pending for Bo and a visitor", []int{p.Door(bo.TokenHash).Pending, p.Door("").Pending}, []int{1, 0})
}

func TestASeatLinkSeatsOneMoreDeviceOnceAndForFiveMinutes(t *testing.T) {
	p := seeded(t, 1)
	own, err := p.tryJoin("Ana", "")
	gametest.Is(t, err, nil)
	link := func() (secret string) {
		gametest.Is(t, p.change(func(s *room.State) (err error) { secret, err = s.LinkSeat(own.Token, p.env); return err }), nil)
		return secret
	}
	use := func(secret string) (ticket room.Ticket, err error) {
		return ticket, p.change(func(s *room.State) error { ticket, err = s.UseSeatLink(secret, keyOf("laptop"), p.env); return err })
	}
	replaced, secret := link(), link()
	if state, _ := p.saved(); strings.Contains(string(state), secret) || strings.Contains(string(state), own.Token) {
		t.Error("the secret or the token was saved")
	}
	p.restart()
	p.wait(room.SeatLinkLife - time.Second)
	ticket, err := use(secret)
	gametest.Is(t, err, nil)
	gametest.Equal(t, "ticket", ticket, own)
	late := link()
	p.wait(room.SeatLinkLife)
	for _, spent := range []string{secret, replaced, late, ""} {
		_, err = use(spent)
		gametest.Is(t, err, refusal.LinkExpired)
	}
	_, err = p.LinkSeat("a stranger's token", p.env)
	gametest.Is(t, err, refusal.BadToken)
}

func TestCodesGrowOnceOneInTwentyIsTaken(t *testing.T) {
	scarce := []bool{room.CodesAreScarce(4, 4062), room.CodesAreScarce(4, 4063), room.CodesAreScarce(5, 20000), room.CodesAreScarce(room.MaxCodeLength, 1<<30)}
	gametest.Equal(t, "scarce", scarce, []bool{false, true, false, false})
}

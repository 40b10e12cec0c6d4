package shareddial_test

import (
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
)

func briskTeams(t *testing.T) *match {
	r := rules(shareddial.Teams)
	r.Pace = game.Brisk
	m := start(t, r, "c1 c2 t1 t2")
	m.Wait(0)
	return m
}

func TestABriskRoundMovesOnByItself(t *testing.T) {
	m := briskTeams(t)
	m.Wait(20 * time.Second)
	m.choose()
	gametest.Equal(t, "time left for the clue", m.view("").Timer.LeftMs, 40000)
	m.Do(game.Clue, "c1", fields{"spoken": true})
	for _, step := range []struct {
		phase   game.Phase
		seconds time.Duration
	}{{desk.Guessing, 40}, {shareddial.Betting, 15}, {game.Reveal, 8}, {desk.Choosing, 60}} {
		m.Wait(step.seconds*time.Second - time.Millisecond)
		m.WantPhase(step.phase)
		m.Wait(time.Millisecond)
	}
	gametest.Equal(t, "the psychic after one ran out of time", m.Round.Psychic, "t2")
}

func TestNoClockRunsWhileATeamIsShort(t *testing.T) {
	m := briskTeams(t)
	m.score(2, false)
	m.SetPresent(false, "t2")
	m.Wait(time.Hour)
	gametest.Equal(t, "phase and timer", []any{m.Phase, m.Round.Timer.Runs()}, []any{game.Reveal, false})
	m.SetPresent(true, "t2")
	gametest.Equal(t, "time left", m.view("").Timer.LeftMs, 8000)
}

func TestTheWaitingTeamCanPutThePsychicOnTheClock(t *testing.T) {
	m := teams(t)
	m.Expect(game.StartTimer, refusal.NotYourTurn, "c2")
	m.startTimer("t1", 30)
	gametest.Equal(t, "format", m.Format(), 2)
	m.choose()
	m.Wait(30 * time.Second)
	gametest.Equal(t, "the next psychic", m.Round.Psychic, "c2")
	m.startTimer("t1", 30)
	m.toGuess(700)
	gametest.Equal(t, "a timer in the guess", m.Round.Timer.Runs(), false)
}

func TestThePsychicMayRedrawOnceBeforePickingAndTheTargetStays(t *testing.T) {
	m := teams(t)
	before := m.Round
	m.Expect(desk.Redraw, refusal.NotYourTurn, "c2")
	gametest.Is(t, m.Try(desk.Redraw, "c1", fields{"round": 7}), refusal.TooLate)
	m.Do(desk.Redraw, "c1", fields{"round": 1})
	gametest.Equal(t, "new options, same target", []any{m.Round.Options != before.Options, m.Round.Target}, []any{true, before.Target})
	m.Expect(desk.Redraw, refusal.AlreadyRedrawn, "c1")
	m.choose()
	m.Expect(desk.Redraw, refusal.TooLate, "c1")
}

func TestAHunchScoresNothingForTheTeamButCountsInItsOwnersAverage(t *testing.T) {
	m := teams(t)
	m.toGuess(700)
	m.Expect(shareddial.Hunch, refusal.NotYourTurn, "c2")
	m.Do(shareddial.Hunch, "t1", fields{"pos": 705})
	m.confirm("c2")
	m.Expect(shareddial.Hunch, refusal.TooLate, "t2")
	gametest.Equal(t, "a teammate's view", m.view("t2").NeedlesView, dial.NeedlesView{Placed: []string{"t1"}})
	m.vote(shareddial.Left, "t1", "t2")
	m.wantScores(0, 1)
	gametest.Equal(t, "at the reveal", m.view("").Needles, map[string]dial.Needle{"t1": {Pos: 705, Points: 4}})
	gametest.Equal(t, "average and format", []any{m.Averages["t1"].GuessPoints, m.Format()}, []any{4, 2})
}

func writingAtOnce(t *testing.T, mode game.Mode) *match {
	r := rules(mode)
	r.AtOnce = true
	return start(t, r, "c1 c2")
}

func (m *match) writeAll() (clues int) {
	for ; m.Phase == desk.Writing; clues++ {
		id := m.Waiting(m.Env.Table)[0]
		m.Do(desk.PickCard, id, fields{"desk": m.state(id).Desk.ID, "option": 0})
		m.Do(desk.Write, id, fields{"desk": m.state(id).Desk.ID, "text": "Sauna"})
	}
	return clues
}

func (m *match) guessOffBy(off int) {
	m.Round.Target = dial.Middle + off
	m.confirm(m.Waiting(m.Env.Table)...)
	m.next()
}

func TestCoopWritesItsStackAtOnceAndAgainForBonusCards(t *testing.T) {
	m := writingAtOnce(t, shareddial.Coop)
	gametest.Equal(t, "clues", m.writeAll(), 7)
	for _, off := range []int{0, 0, 50, 50, 50, 50, 50} {
		gametest.Equal(t, "silenced", []bool{m.Silenced(m.Round.Psychic), m.Silenced(m.Waiting(m.Env.Table)[0])}, []bool{true, false})
		m.guessOffBy(off)
	}
	gametest.Equal(t, "bonus clues", m.writeAll(), 2)
	m.guessOffBy(50)
	m.guessOffBy(50)
	gametest.Equal(t, "the end", []any{m.Phase, m.Scores[game.Group]}, []any{game.Over, 27})
}

func TestCoopsUnwrittenCardsGoBackOnTheStack(t *testing.T) {
	m := writingAtOnce(t, shareddial.Coop)
	m.Do(desk.PickCard, "c1", fields{"desk": m.state("c1").Desk.ID, "option": 0})
	m.Do(desk.Write, "c1", fields{"desk": m.state("c1").Desk.ID, "text": "Sauna"})
	m.startTimer("c1", 30)
	m.Wait(30 * time.Second)
	m.guessOffBy(50)
	gametest.Equal(t, "clues in the next step", m.writeAll(), 6)
}

func TestPartyWritesAgainWhenTheCluesRunOut(t *testing.T) {
	m := writingAtOnce(t, shareddial.Party)
	for range 2 {
		gametest.Equal(t, "clues", m.writeAll(), 6)
		for range 6 {
			m.guessOffBy(0)
		}
	}
	m.WantPhase(desk.Writing)
}

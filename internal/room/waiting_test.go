package room_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func crowd(t *testing.T, players int, settings string) *party {
	p := seeded(t, 1)
	for i := range players {
		p.join("Player " + strconv.Itoa(i))
	}
	p.configure(settings)
	p.do("p1", move(room.Start))
	return p
}

func TestFourteenRivalsWhoUseAllTheirBriskTimeEachGiveAClueInUnderTenMinutes(t *testing.T) {
	p := crowd(t, 14, `{"mode":"rivals","pace":"brisk"}`)
	began, psychics := p.env.Now, map[string]bool{}
	for p.Phase() != game.Over {
		phase := p.Phase()
		if phase == game.Reveal {
			psychics[p.rivals().Round.Psychic] = true
			gametest.Equal(t, "needles", len(p.rivals().Round.Needles), 13)
			p.wait(p.Deadline().Sub(p.env.Now))
			continue
		}
		p.wait(p.Deadline().Sub(p.env.Now) - time.Millisecond)
		for p.Phase() == phase {
			p.step()
		}
	}
	gametest.Equal(t, "players who gave a clue", len(psychics), 14)
	gametest.Equal(t, "the game's length", p.env.Now.Sub(began).Round(time.Second), 8*time.Minute+42*time.Second)
}

func TestInRivalsEveryoneButThePsychicHasAMoveInEveryStepButTheReveal(t *testing.T) {
	for _, players := range []int{3, 5, 14} {
		p, steps := crowd(t, players, `{"mode":"rivals"}`), 0
		for ; p.Phase() != game.Over; steps++ {
			phase, psychic := p.Phase(), p.rivals().Round.Psychic
			for _, id := range p.everyone() {
				can := p.view(id).Can
				if phase != game.Reveal && id != psychic && !slices.Contains(can, desk.PickCard) && !slices.Contains(can, dial.Place) {
					t.Fatalf("%s has nothing to do in %s: %v", id, phase, can)
				}
			}
			for p.Phase() == phase {
				p.step()
			}
		}
		gametest.Equal(t, "steps", steps, 1+2*map[int]int{3: 9, 5: 10, 14: 14}[players])
	}
}

func TestRivalsIsWrittenAtOnceUntilTheHostChoosesAndTheOtherModesInTurn(t *testing.T) {
	for settings, phase := range map[string]game.Phase{
		`{"mode":"rivals"}`: desk.Writing, `{"mode":"rivals","writing":"inTurn"}`: desk.Choosing,
		`{"mode":"party"}`: desk.Choosing, `{"mode":"party","writing":"atOnce"}`: desk.Writing,
		`{"mode":"coop","writing":"atOnce"}`: desk.Writing, `{"mode":"teams","writing":"atOnce"}`: desk.Choosing,
	} {
		p := lobby(t, 4)
		p.configure(settings)
		p.restart()
		p.do("p1", move(room.Start))
		gametest.Equal(t, settings, p.Phase(), phase)
	}
}

func TestThoseWhoseCluesWereLeftOutComeFirstInTheRematch(t *testing.T) {
	p, played := crowd(t, 12, `{"mode":"rivals","maxRounds":8}`), map[string]int{}
	for range 3 {
		p.playTo(game.Over)
		for _, r := range p.rivals().History {
			played[r.Player]++
		}
		p.restart()
		p.do("p1", move(room.Start))
	}
	for _, id := range p.everyone() {
		gametest.Equal(t, "clues played of "+id, played[id], 2)
	}
}

func TestADeskOfAnEarlierGameIsStale(t *testing.T) {
	p := crowd(t, 3, `{"mode":"rivals"}`)
	late := p.atDesk(p.rivalsView("p1").Desk)
	p.do("p1", move(game.End))
	p.do("p1", move(room.Start))
	p.refused("p1", late, refusal.TooLate)
}

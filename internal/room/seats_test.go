package room_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func TestCodesAreFourUnmistakableLettersThatSpellNothingRude(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 50000 {
		seen[room.NewCode(4, rng)] = true
	}
	for code := range seen {
		if len(code) != 4 || strings.ContainsAny(code, "AEIOUYLQV0123456789") {
			t.Fatalf("drew %q", code)
		}
		for _, word := range []string{"FCK", "SHT", "CNT", "DCK", "KKK", "NGR", "FGT", "WTF", "PNS", "XXX"} {
			if strings.Contains(code, word) {
				t.Fatalf("drew %q", code)
			}
		}
	}
	if len(seen) < 30000 {
		t.Errorf("only %d different codes", len(seen))
	}
}

func TestACodeIsReadInAnyCaseAndWithStraySpaces(t *testing.T) {
	for _, typed := range []string{"KPTW", "kptw", " kP tw\n", "ＫＰＴＷ", "KP\u200bTW"} {
		if code, ok := room.ParseCode(typed); !ok || code != "KPTW" {
			t.Errorf("%q: got %q, %t", typed, code, ok)
		}
	}
	if code, ok := room.ParseCode("kptw x"); !ok || code != "KPTWX" {
		t.Errorf("a longer code: got %q, %t", code, ok)
	}
	for _, typed := range []string{"", "KPT", "KPTWA", "screen", "KPTWKPTW", "KP7W", "../x", "ÉÉ"} {
		if code, ok := room.ParseCode(typed); ok {
			t.Errorf("%q was read as %q", typed, code)
		}
	}
}

func TestTheFirstToJoinIsHostAndJoinersGoToTheSmallerTeam(t *testing.T) {
	p := lobby(t, 4)
	gametest.Equal(t, "host", p.Host, "p1")
	gametest.Equal(t, "Coral", p.seated(func(s room.Player) bool { return s.Team == game.Coral }), []string{"p1", "p3"})
	p.do("p2", move(room.Leave))
	gametest.Equal(t, "team", p.seat(p.join("Ed")).Team, game.Teal)
	p.setPresent(false, "p4")
	gametest.Equal(t, "team while a Teal player is away", p.seat(p.join("Flo")).Team, game.Teal)
}

func TestNamesThatReadAlikeAreToldApart(t *testing.T) {
	p, long := seeded(t, 1), strings.Repeat("é", room.MaxNameLength)
	for i, c := range [][2]string{
		{"Sam", "Sam"}, {"sam ", "sam 2"}, {"ＳＡＭ", "ＳＡＭ 3"}, {"Sam \u200d", "Sam 4"}, {"Sam 2", "Sam 2 2"},
		{long, long}, {long, long[:2*22] + " 2"}, {"<b>Bo</b>", "<b>Bo</b>"},
	} {
		gametest.Equal(t, "name", p.seat(p.joinFrom(strconv.Itoa(i), c[0])).Name, c[1])
	}
	p.do("p1", action{Type: room.Rename, Name: "SAM"})
	p.do("p8", action{Type: room.Rename, Name: "sam"})
	gametest.Equal(t, "renamed", [2]string{p.seat("p1").Name, p.seat("p8").Name}, [2]string{"SAM", "sam 5"})
	p.refused("p3", action{Type: room.Rename, Player: "p2", Name: "Fool"}, refusal.NotYourTurn)
}

func TestAnEmptyOrOverlongNameIsRefused(t *testing.T) {
	p := lobby(t, 1)
	for name, want := range map[string]error{
		"": refusal.EmptyName, "\u3164": refusal.EmptyName, "\U0001D159": refusal.EmptyName,
		strings.Repeat("x", 25): refusal.TooLong, strings.Repeat("x", 1<<20): refusal.TooLong,
	} {
		_, err := p.tryJoin(name, "")
		gametest.Is(t, err, want)
		p.refused("p1", action{Type: room.Rename, Name: name}, want)
	}
}

func TestADoubleTapOnJoinMakesOnePlayerEvenOnceTheRoomIsLocked(t *testing.T) {
	p := lobby(t, 1)
	first, err := p.tryJoin("Bo", keyOf("Bo"))
	gametest.Is(t, err, nil)
	p.do("p1", action{Type: room.Lock, On: new(true)})
	second, err := p.tryJoin("Bo", keyOf("Bo"))
	gametest.Is(t, err, nil)
	gametest.Equal(t, "ticket", second, first)
	gametest.Equal(t, "players", len(p.Players), 2)
	gametest.Equal(t, "seat", p.Actor(room.HashToken(first.Token)), "p2")
	if state, _ := p.saved(); strings.Contains(string(state), first.Token) || strings.Contains(string(state), keyOf("Bo")) {
		t.Error("the token or the key was saved")
	}
	_, err = p.tryJoin("Bo", "short")
	gametest.Is(t, err, refusal.Malformed)
}

func TestARoomSeatsAHundred(t *testing.T) {
	p := seeded(t, 1)
	for i := range 100 {
		p.join("Player " + strconv.Itoa(i))
	}
	_, err := p.tryJoin("One more", "")
	gametest.Is(t, err, refusal.RoomFull)
}

func TestALockedRoomTakesNobodyUntilItIsUnlockedOrEmpty(t *testing.T) {
	for _, open := range []action{{Type: room.Lock, On: new(false)}, move(room.Leave)} {
		p := lobby(t, 1)
		p.refused("p1", move(room.Lock), refusal.Malformed)
		p.do("p1", action{Type: room.Lock, On: new(true)})
		_, err := p.tryJoin("Bo", "")
		gametest.Is(t, err, refusal.RoomLocked)
		gametest.Equal(t, "closed", p.Door("").Closed, true)
		p.do("p1", open)
		p.join("Bo")
	}
}

func TestARemovedPlayersTokenStopsWorkingEvenIfTheyJoinAgain(t *testing.T) {
	p := lobby(t, 2)
	token := p.seat("p2").TokenHash
	p.refused("p1", action{Type: room.Remove, Player: "p9"}, refusal.UnknownPlayer)
	p.do("p1", action{Type: room.Remove, Player: "p2"})
	p.do("p1", action{Type: room.LetBack, Player: "p2"})
	p.join("Bo")
	gametest.Equal(t, "admitted", p.Admits(token), false)
	gametest.Is(t, p.send(token, p.stamped(action{Type: room.Say, Text: "Hi"})), refusal.NotSeated)
}

func TestOnlyTheHostHasTheHostsPowers(t *testing.T) {
	p := lobby(t, 4)
	for _, m := range []game.Move{
		room.Configure, room.Start, room.ToLobby, room.AddCards, room.EditCard, room.MovePlayer, room.Shuffle,
		room.Remove, room.FreeSeats, room.MakeHost, room.Approve, room.Deny, room.Lock, room.AllowChat, room.NameGroup, room.NewSeason, room.DeleteRoom,
		room.LetBack, room.Admit, room.DeleteChat, room.ApproveClue, room.RejectClue, room.NewWatchCode, room.WatchByLinkOnly, room.HoldGuesses, room.RetireCard,
	} {
		p.refused("p2", p.wellFormed(m), refusal.NotHost)
		p.refused("", p.wellFormed(m), refusal.NotSeated)
	}
	gametest.Equal(t, "a watcher's moves", p.view("").Can, []game.Move{})
}

func TestTheHostCanHandOverToSomeonePresentAndFreeAwaySeats(t *testing.T) {
	p := lobby(t, 4)
	p.setPresent(false, "p2", "p4")
	p.refused("p1", action{Type: room.MakeHost, Player: "p2"}, refusal.PlayerAway)
	p.do("p1", action{Type: room.MakeHost, Player: "p3"})
	p.do("p3", move(room.FreeSeats))
	gametest.Equal(t, "players", p.everyone(), []string{"p1", "p3"})
}

func TestTeamsChangeInTheLobbyOrByTheHostBetweenRounds(t *testing.T) {
	p := lobby(t, 5)
	p.do("p5", action{Type: room.SwitchTeam, Team: game.Teal})
	p.refused("p5", action{Type: room.SwitchTeam, Team: game.Group}, refusal.Malformed)
	gametest.Equal(t, "team", p.seat("p5").Team, game.Teal)
	p.startWithP1()
	back := action{Type: room.MovePlayer, Player: "p5", Team: game.Coral}
	p.refused("p1", back, refusal.NotNow)
	p.playTo(game.Reveal)
	p.refused("p5", action{Type: room.SwitchTeam, Team: game.Coral}, refusal.NotNow)
	p.refused("p1", move(room.Shuffle), refusal.NotNow)
	p.do("p1", back)
	gametest.Equal(t, "team", p.seat("p5").Team, game.Coral)
}

func TestAShuffleSplitsThosePresentEvenly(t *testing.T) {
	p, lineUps := lobby(t, 7), map[string]bool{}
	p.setPresent(false, "p5", "p6", "p7")
	for range 50 {
		p.do("p1", move(room.Shuffle))
		coral := p.seated(func(s room.Player) bool { return s.Present && s.Team == game.Coral })
		gametest.Equal(t, "Coral players present", len(coral), 2)
		lineUps[strings.Join(coral, " ")] = true
	}
	gametest.Equal(t, "line-ups", len(lineUps), 6)
}

func TestTheHostUnblocksAShortTeamByMovingAPlayerOver(t *testing.T) {
	p := playing(t, 5, `{}`)
	p.playTo(game.Reveal)
	p.do("p4", move(room.Leave))
	gametest.Is(t, p.view("p2").Blocked, refusal.NeedTwoPerTeam)
	p.refused("p2", move(game.Next), refusal.NeedTwoPerTeam)
	p.do("p1", action{Type: room.MovePlayer, Player: "p5", Team: game.Teal})
	p.do("p2", move(game.Next))
}

func TestALateJoinerTakesPartAtOnce(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.playTo(desk.Guessing)
	p.join("Ed")
	gametest.Equal(t, "waiting", p.view("").Waiting, []string{"p3", "p5"})
}

func TestWhoeverHasSeenTheTargetNeverGuessesOrBetsUnderANewSeat(t *testing.T) {
	leave := func(p *party, id string) { p.do(id, move(room.Leave)) }
	for name, comeBack := range map[string]func(*party) string{
		"same device": func(p *party) string { leave(p, "p1"); return p.joinFrom("Ana", "Zed") },
		"same name":   func(p *party) string { leave(p, "p1"); return p.joinFrom("tablet", "ana") },
		"second seat": func(p *party) string { return p.joinFrom("tablet", "Ana") },
		"twice": func(p *party) string {
			leave(p, "p1")
			leave(p, p.joinFrom("Ana", "Zed"))
			return p.joinFrom("tablet", "Ana")
		},
		"after a namesake": func(p *party) string {
			leave(p, "p1")
			p.joinFrom("stranger", "Ana")
			return p.joinFrom("Ana", "Zed")
		},
		"after many others left": func(p *party) string {
			leave(p, "p1")
			for i := range 20 {
				leave(p, p.join("Visitor "+strconv.Itoa(i)))
			}
			return p.join("Ana")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := playing(t, 4, `{}`)
			p.playTo(desk.Guessing)
			id := comeBack(p)
			p.refused(id, p.wellFormed(shareddial.Confirm), refusal.Silent)
			p.playTo(shareddial.Betting)
			p.refused(id, p.wellFormed(shareddial.Bet), refusal.Silent)
			p.playRound()
			p.do(id, p.wellFormed(room.Say))
		})
	}
}

func TestLeavingAndRejoiningEarnsNoSecondTurnAtNumbers(t *testing.T) {
	p := playing(t, 3, `{"mode":"numbers"}`)
	p.playRound()
	p.do("p1", move(room.Leave))
	p.join("Ana")
	p.playTo(game.Over)
	gametest.Equal(t, "turns", len(p.numbers().Results), 3)
}

func TestAMatchingNameNeverTakesASeat(t *testing.T) {
	p := lobby(t, 2)
	p.setPresent(false, "p2")
	gametest.Equal(t, "seat", p.joinFrom("tablet", "Bo"), "p3")
}

func TestASeatMovesToAnotherDeviceOnlyWithTheHostsApproval(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.playTo(desk.Cluing)
	old := p.seat("p1").TokenHash
	_, err := p.tryClaim("p1")
	gametest.Is(t, err, refusal.PlayerPresent)
	_, err = p.tryClaim("p9")
	gametest.Is(t, err, refusal.UnknownPlayer)
	p.setPresent(false, "p1")
	token, err := p.tryClaim("p1")
	gametest.Is(t, err, nil)

	waiting := p.View(token, p.env)
	if shown := showsSecret(waiting); shown || waiting.You != "" || waiting.Claiming != "p1" || len(waiting.Can) > 0 {
		t.Fatalf("the claimant sees %s", inJSON(waiting))
	}
	gametest.Equal(t, "claims shown to a guest and a watcher", len(p.view("p3").Claims)+len(p.view("").Claims), 0)
	p.do("p2", action{Type: room.Approve, Claim: p.view("p2").Claims[0].ID})
	gametest.Equal(t, "seat", p.Actor(token), "p1")
	gametest.Equal(t, "old token admitted", p.Admits(old), false)
	gametest.Equal(t, "the old key gets the seat back", p.join("Ana") == "p1", false)
}

func TestAClaimantIsToldWhyTheirClaimEnded(t *testing.T) {
	for why, end := range map[*refusal.Error]func(*party){
		refusal.ClaimDenied:                  func(p *party) { p.do("p1", p.wellFormed(room.Deny)) },
		refusal.ClaimOwnerBack:               func(p *party) { p.setPresent(true, "p2") },
		refusal.ClaimLapsed:                  func(p *party) { _, _ = p.tryClaim("p2") },
		refusal.ClaimLapsed.Because("freed"): func(p *party) { p.do("p1", move(room.FreeSeats)) },
	} {
		p := lobby(t, 2)
		p.setPresent(false, "p2")
		token, err := p.tryClaim("p2")
		gametest.Is(t, err, nil)
		before, approval := p.State, p.wellFormed(room.Approve)
		end(p)
		p.refused("p1", approval, refusal.TooLate)
		gametest.Equal(t, "admitted", p.Admits(token), false)
		gametest.Is(t, p.WhyShutOut(token, before), why)
	}
}

func TestAClaimantCanWithdraw(t *testing.T) {
	p := lobby(t, 2)
	p.setPresent(false, "p2")
	token, err := p.tryClaim("p2")
	gametest.Is(t, err, nil)
	gametest.Is(t, p.send(token, p.stamped(move(room.Leave))), nil)
	gametest.Equal(t, "claims and players", []int{len(p.Claims), len(p.Players)}, []int{0, 2})
}

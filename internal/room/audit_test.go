package room_test

import (
	"slices"

	"wavelength/internal/room"
	"wavelength/internal/wire"
)

// audit is the night's own record, kept apart from the room's.
type audit struct {
	scored []int
	// knower is the device that was sent the target of the round knownIn.
	knower  string
	knownIn int
}

func (n *night) check(before *room.State) {
	n.checkHost()
	if secrets := n.driver().secrets(n.party); len(secrets) > 0 && n.dice.IntN(3) == 0 {
		n.checkSecret(secrets[n.dice.IntN(len(secrets))], n.anyOf(append(n.everyone(), "")), gameSentTo)
	}
	if n.RoundNumber() < before.RoundNumber() || n.RoundNumber() > before.RoundNumber()+1 {
		n.t.Fatalf("round %d followed round %d", n.RoundNumber(), before.RoundNumber())
	}
	if len(n.present()) == 0 && n.Phase() != before.Phase() {
		n.t.Fatalf("%s followed %s with nobody present", n.Phase(), before.Phase())
	}
	n.driver().audit(n, before)
}

func (n *night) checkHost() {
	host := n.seat(n.Host)
	if (host.ID == "") != (len(n.Players) == 0) || host.ID != n.Host || !host.Present && len(n.present()) > 0 && !n.mode().OverDays && !n.Settings.Safe {
		n.t.Fatalf("%q is the host of %v, of whom %v are present", n.Host, n.everyone(), n.present())
	}
}

// sentTo is every byte that the holder of a token can get from a room.
func sentTo(s *room.State, token room.TokenHash, env room.Env) string {
	return string(wire.EncodeState(s.View(token, env), 0)) + inJSON([]any{s.Recap(token, env), s.Door(token), s.Judge(0)})
}

// gameSentTo is the game's part of sentTo, which is quick enough for 10,000 games.
func gameSentTo(s *room.State, token room.TokenHash, env room.Env) string {
	return inJSON(s.View(token, env).Game)
}

// checkSecret changes a secret. What a player is sent must change exactly if they may know it.
func (p *party) checkSecret(s secret, player string, sent func(*room.State, room.TokenHash, room.Env) string) {
	other, token := p.Clone(), p.seat(player).TokenHash
	s.change(other.Game)
	shown := sent(p.State, token, p.env)
	viewer := p.Actor(token)
	if p.seat(viewer).Out {
		viewer = ""
	}
	if same := shown == sent(other, token, p.env); same == s.knownTo(viewer) {
		p.t.Fatalf("%q may know %s: %t, in %s: %s", viewer, s.name, s.knownTo(viewer), p.Phase(), shown)
	}
}

// noteKnower follows the target by device, so that a new seat or name does not hide who saw it.
func (n *night) noteKnower(psychic string) {
	if n.knownIn != n.RoundNumber() && n.seat(psychic).ID != "" {
		n.knower, n.knownIn = n.devices[psychic], n.RoundNumber()
	}
}

func (n *night) checkNoKnowerAmong(guessers []string) {
	if n.OneDevice || n.knownIn != n.RoundNumber() {
		return
	}
	for _, id := range guessers {
		if n.devices[id] == n.knower {
			n.t.Fatalf("%s saw the target, and then guessed or bet", id)
		}
	}
}

func (n *night) noteScored(round int) {
	if slices.Contains(n.scored, round) {
		n.t.Fatalf("round %d scored twice", round)
	}
	n.scored = append(n.scored, round)
}

package room

import (
	"cmp"
	"hash/crc32"
	"strconv"

	"wavelength/internal/refusal"
)

// Faces is how many faces there are, numbered from 1. The page draws them.
const Faces = 120

// faceStep shares no factor with Faces, so stepping visits every face. It also
// gives people who join one after another a different shape and colour.
const faceStep = 37

func faceAfter(face int) int { return (face-1+faceStep)%Faces + 1 }

// faceFor returns a returning player's own face, or else the one after the newest seat's. No face follows
// from the room's code, as watchers could then work the code out.
func (s *State) faceFor(p Player) int {
	face := 1 + int(crc32.ChecksumIEEE([]byte(p.TokenHash))%Faces)
	if len(s.Players) > 0 {
		face = s.Players[len(s.Players)-1].Face
	}
	return s.freeFace(cmp.Or(s.table().Person(p.ID).Face, face))
}

// faceByID is for a room that was saved without faces. It gets the same ones each time.
func faceByID(id string) int {
	serial, _ := strconv.Atoi(id[1:])
	return serial*faceStep%Faces + 1
}

// freeFace returns face, or the next one that no seat has. There are more faces than seats.
func (s *State) freeFace(face int) int {
	for s.find(func(p *Player) bool { return p.Face == face }) != nil {
		face = faceAfter(face)
	}
	return face
}

func (s *State) giveMissingFaces() {
	for i, p := range s.Players {
		if p.Face == 0 {
			s.Players[i].Face = s.freeFace(faceByID(p.ID))
		}
	}
	for i, d := range s.Departed {
		if d.Face == 0 {
			s.Departed[i].Face = faceByID(d.ID)
		}
	}
}

// changeFace gives the face asked for, or the next free one.
func changeFace(c call) error {
	p, err := c.subject()
	switch wanted := c.fields.Face; {
	case err != nil:
		return err
	case wanted < 0 || wanted > Faces:
		return refusal.Malformed.Because("face must be from 1 to %d", Faces)
	case wanted == 0:
		p.Face = c.freeFace(p.Face)
	case wanted != p.Face:
		p.Face = c.freeFace(wanted)
	}
	c.ChoseFace = true
	return nil
}

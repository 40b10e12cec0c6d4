package deck

import (
	"io/fs"
	"slices"
)

// Classic is the deck of plain opposites, which every language has.
const Classic = "classic"

var (
	// IDs lists the built-in decks. A language has those for which it has a file.
	IDs = []string{Classic, "everyday", "food", "pop", "people", "world", "work", "kids", "tricky", "close"}
	// DefaultDecks lists a new room's decks.
	DefaultDecks = []string{Classic, "everyday", "food", "pop", "people", "world", "work", "kids"}
	// translated lists the decks that have the same cards, by id, in every language.
	translated = []string{Classic, "close"}
)

// Puzzle is a ready-made clue for practice, with its model-labelled position.
type Puzzle struct {
	Card   Card
	Clue   string
	Target int
}

// Library is everything that a server can deal.
type Library struct {
	languages map[string]language
	extra     []*Deck
}

type language struct {
	decks      []*Deck
	categories []string
	puzzles    []Puzzle
	// ids and wordings lead from a translated card to its id, and back.
	ids      map[Card]cardID
	wordings map[cardID]wording
}

type wording struct {
	card     Card
	synonyms []string
}

type cardID struct {
	deck string
	slot int
}

// Load reads the built-in files and adds the server owner's extra decks.
func Load(extra ...*Deck) (*Library, error) { return load(builtin, Languages, extra) }

func load(files fs.FS, codes []string, extra []*Deck) (*Library, error) {
	l := &Library{languages: map[string]language{}, extra: extra}
	for _, code := range codes {
		var err error
		if l.languages[code], err = readLanguage(files, code); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// Decks lists what a room in a language can choose from.
func (l *Library) Decks(language string) []*Deck {
	return slices.Concat(l.languages[language].decks, l.extra)
}

// IDs lists what the decks setting may hold. A room keeps its choice of a deck that its language lacks.
func (l *Library) IDs() []string {
	ids := slices.Clone(IDs)
	for _, d := range l.extra {
		ids = append(ids, d.ID)
	}
	return ids
}

// ChoiceIn returns the decks of a room that changes to a language.
// Classic stands in if that has none of the built-in decks chosen.
func (l *Library) ChoiceIn(language string, chosen []string) []string {
	anyBuiltin := slices.ContainsFunc(IDs, func(id string) bool { return slices.Contains(chosen, id) })
	anyKept := slices.ContainsFunc(l.languages[language].decks, func(d *Deck) bool { return slices.Contains(chosen, d.ID) })
	if anyBuiltin && !anyKept {
		return slices.Concat([]string{Classic}, chosen)
	}
	return chosen
}

// In returns a room's card and its synonyms in a language, if its deck is translated into it.
func (l *Library) In(language string, card Card, roomLanguage string) (worded Card, synonyms []string, ok bool) {
	found, ok := l.languages[language].wordings[l.languages[roomLanguage].ids[card]]
	return found.card, found.synonyms, ok
}

// Categories lists the suggestions for Numbers.
func (l *Library) Categories(language string) []string { return l.languages[language].categories }

// Puzzles lists the ready-made clues.
func (l *Library) Puzzles(language string) []Puzzle { return l.languages[language].puzzles }

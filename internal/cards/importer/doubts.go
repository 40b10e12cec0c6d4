package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wavelength/internal/cards/deck"
)

var (
	codeInLabel = regexp.MustCompile("[{}=;`<]|\\w\\(|[(\\[]$|\\[[\\]\"']|^[^(]*\\)")
	// A number, a date, an address, or a name from a program such as "join_room".
	dataInLabel = regexp.MustCompile(`^(?:[-+#^~]?\d[\d.,:/ TZ+-]*|https?://\S+|\S+@\S+\.\w+|[a-z]+(?:[_.][a-z\d]+|[A-Z][a-z]+)+)$`)
)

// refuseCode is for a text with statements that was read as a list.
func refuseCode(out *collector, content string) error {
	if len(out.cards) == 0 {
		return refuse(ProblemProgram, "the file is a program or markup with no list of cards in quotes: paste only the cards")
	}
	lines := strings.Split(content, "\n")
	for _, card := range out.unnamed {
		if line := out.lineOf[card.Key()]; codeInLabel.MatchString(card.Left) || codeInLabel.MatchString(card.Right) || statement.MatchString(lines[line-1]) {
			return refuse(ProblemProgram, "line %d is program code or markup, not a card: paste only the cards", line)
		}
	}
	return nil
}

// doubt says why the cards whose ends nothing names are probably not cards, or returns "".
func (c *collector) doubt() string {
	cards := c.unnamed
	if len(cards) < 3 || len(cards)*2 < len(c.cards) {
		return ""
	}
	var left, right column
	for _, card := range cards {
		left.cells, right.cells = append(left.cells, card.Left), append(right.cells, card.Right)
	}
	nearlyAll := func(is func(deck.Card) bool) bool { return count(cards, is)*10 >= len(cards)*9 }
	oneSide := func(is func(string) bool) bool {
		return nearlyAll(func(card deck.Card) bool { return is(card.Left) && !is(card.Right) }) ||
			nearlyAll(func(card deck.Card) bool { return !is(card.Left) && is(card.Right) })
	}
	// One label against many others is a deck.
	isCategory := func(c column) bool {
		return c.variety() <= 1.0/3 && slices.Min(c.cells) != slices.Max(c.cells) && !mostly(c.cells, isMachineValue)
	}
	switch atWeakSigns := c.surelySplit*2 < len(cards); {
	case c.misfit:
		return "two other columns look more like the ends"
	case oneSide(dataInLabel.MatchString):
		return "one side holds numbers, addresses or names from a program"
	case oneSide(isLatin) && !oneSide(hasLetter):
		return "the two sides are in different scripts, like translations"
	case isCategory(left) || isCategory(right):
		return "one side repeats a few words, like a category or a field name"
	case nearlyAll(func(card deck.Card) bool { return isWholeCard(card.Left) && isWholeCard(card.Right) }):
		return "each side is a whole card"
	case atWeakSigns && mostly(cards, func(card deck.Card) bool { return lastRune(card.Left) != '.' && lastRune(card.Right) == '.' }):
		return "the lines are sentences"
	case c.lackingEnd >= max(10, 2*len(cards)) && atWeakSigns:
		return "most lines do not have two ends"
	}
	return ""
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

func isLatin(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

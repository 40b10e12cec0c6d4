package importer

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const headerMessage = "skipped as a header"

// role is what a column name or a JSON key says about its values.
type role int

const (
	roleUnknown role = iota
	roleLeft
	roleRight
	roleLabel // labels or whole cards, without a side
	roleOther // ids, categories, notes
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// The word lists are in lower case, without accents.
var (
	leftWords = wordSet(`left l lhs min minimum from a 1 izquierda izquierdo izq gauche links linke linker linkes
		esquerda esquerdo sinistra desde von minimo 左`)
	rightWords = wordSet(`right r rhs max maximum to b 2 opposite antonym derecha derecho der droite droit rechts rechte rechter rechtes
		direita direito destra hasta bis maximo opuesto contraire gegenteil oposto 右 反対 反対語 対義語`)
	// These name columns, but also make a good card.
	cardLikeLeftWords  = wordSet(`low lo lower start begin first one front negative less bottom this x 0 bajo bas niedrig baixo inicio debut anfang 低`)
	cardLikeRightWords = wordSet(`high hi upper finish second two other back positive more top that y 10 100 alto haut hoch fin fim 高`)
	labelWords         = wordSet(`side end ends label labels text word words term concept pole poles extreme extremes extremity option column col
		value card cards spectrum spectra spectrums scale range prompt prompts pair pairs anchor bound endpoint item adjective field phrase definition
		lado extremo polo palabra concepto opcion columna etiqueta texto carta cartas tarjeta espectro
		cote extremite mot terme colonne etiquette texte carte cartes spectre
		seite ende pol wort begriff spalte karte karten spektrum extrem skala
		palavra conceito opcao coluna cartao extremidade 側 端 列 極 言葉 単語 ラベル カード お題 項目`)
	otherWords = wordSet(`# № id ids uuid key no nr num number n index idx row category categories cat topic theme group deck pack set
		tag tags note notes comment comments remark remarks description difficulty level author authors source language languages lang locale
		type name title version date created updated timestamp example examples clue hint rating nsfw enabled
		color colors colour colours palette image icon url meta metadata settings config info about readme instructions license
		numero categoria tema nota notas comentario comentarios dificultad idioma autor nombre titulo
		categorie remarque remarques commentaire difficulte langue auteur nom titre
		nummer kategorie thema notiz notizen kommentar bemerkung schwierigkeit sprache titel
		observacoes dificuldade nome 番号 カテゴリ カテゴリー 分類 メモ 備考 テーマ 難易度 ジャンル`)
	fillerWords  = wordSet(`the of hand de del du da do la el le en es fr pt ja jp english の`)
	japaneseGaps = strings.NewReplacer("左", " 左 ", "右", " 右 ", "の", " の ")
)

// nameWords splits "leftText", "SIDE_1" or "Côté gauche (FR)" into plain words.
func nameWords(name string) []string {
	if bare, _, _ := strings.Cut(name, "("); strings.TrimSpace(bare) != "" {
		name = bare
	}
	var spaced strings.Builder
	previous := ' '
	for _, r := range norm.NFKD.String(japaneseGaps.Replace(name)) {
		switch {
		case r >= 0x300 && r <= 0x36f, r == 'o' && previous == 'N' && strings.Contains(name, "º"):
			continue
		case !unicode.In(r, unicode.L, unicode.N, unicode.Mn) && r != '#':
			r = ' '
		case unicode.IsUpper(r) && unicode.IsLower(previous), unicode.IsDigit(r) != unicode.IsDigit(previous):
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.Fields(norm.NFC.String(spaced.String()))
}

// roleOf knows a name only if it knows every word, so "Left-handed" is none.
// A side is not sure if the name would also make a label, like "Low".
func roleOf(name string) (r role, sure bool) {
	if len(name) > 60 {
		return roleUnknown, false
	}
	words := nameWords(name)
	var side, cardLikeSide role
	label, other := false, false
	for _, word := range words {
		switch {
		case leftWords[word] && (side == roleUnknown || len(word) > 1):
			side = roleLeft
		case rightWords[word] && (side == roleUnknown || len(word) > 1):
			side = roleRight
		case cardLikeLeftWords[word]:
			cardLikeSide = roleLeft
		case cardLikeRightWords[word]:
			cardLikeSide = roleRight
		case labelWords[word]:
			label = true
		case otherWords[word]:
			other = true
		case !fillerWords[word] && !leftWords[word] && !rightWords[word]:
			return roleUnknown, false
		}
	}
	switch {
	case other && (side == roleUnknown || !slices.Contains(words, "name")):
		return roleOther, len(words) == 1 || side == roleUnknown
	case side != roleUnknown:
		// "Left hand", "1" and "Type A" are labels as well.
		return side, label || len(words) == 1 && !unicode.IsDigit(firstRune(words[0])) || len(words) > 1 && !slices.Contains(words, "hand")
	case cardLikeSide != roleUnknown:
		return cardLikeSide, label
	case len(words) == 1 && (words[0] == "end" || words[0] == "ende"):
		return roleRight, false
	case label:
		return roleLabel, true
	}
	return roleUnknown, false
}

// ends are the columns of one card.
type ends struct{ left, right int }

// columnNames is what a row says if it is read as a header.
type columnNames struct {
	roles    []role
	pairs    []ends // several if decks stand side by side under the same names
	mirrored bool   // the pair is like "Left wing" and "Right wing"
	sure     bool   // the row cannot well be a card
}

func nameColumns(cells []string) columnNames {
	names := columnNames{roles: make([]role, len(cells))}
	var count, sureCount [roleOther + 1]int
	sure := make([]bool, len(cells))
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		names.roles[i], sure[i] = roleOf(cell)
		count[names.roles[i]]++
		if sure[i] {
			sureCount[names.roles[i]]++
		}
	}
	find := func(want role) int {
		for i, r := range names.roles {
			if r == want && (sure[i] || sureCount[want] == 0) {
				return i
			}
		}
		return -1
	}
	left, right := find(roleLeft), find(roleRight)
	if left < 0 && right > 0 && names.roles[right-1] == roleLabel {
		left = right - 1 // "Word, Opposite"
	}
	if left >= 0 && right >= 0 {
		for shift := 0; max(left, right)+shift < len(cells); shift++ {
			if cells[left+shift] == cells[left] && cells[right+shift] == cells[right] {
				names.pairs = append(names.pairs, ends{left + shift, right + shift})
			}
		}
		names.sure = sure[left] && sure[right] || sureCount[roleOther] > 0
		return names
	}
	if pair, found := mirroredNames(cells); found {
		names.pairs, names.mirrored = []ends{pair}, true
	}
	width := len(filled(cells))
	names.sure = count[roleUnknown] == 0 && count[roleLabel] > 0 ||
		width > 2 && (sureCount[roleOther]+count[roleLabel] > 1 || sureCount[roleOther] > 0 && names.roles[0] == roleOther)
	return names
}

// mirroredNames finds two names that differ only in the words "left" and "right".
func mirroredNames(cells []string) (ends, bool) {
	mirrors := map[string]int{}
	for i, cell := range cells {
		if len(cell) <= 120 && strings.Contains(strings.ToLower(cell), "left") {
			words := nameWords(cell)
			if at := slices.Index(words, "left"); at >= 0 {
				words[at] = "right"
				mirrors[strings.Join(words, " ")] = i
			}
		}
	}
	for i, cell := range cells {
		if len(mirrors) > 0 && len(cell) <= 120 {
			if left, found := mirrors[strings.Join(nameWords(cell), " ")]; found && left != i {
				return ends{left, i}, true
			}
		}
	}
	return ends{}, false
}

// letterCase sorts a row by its look, in which a header often differs from its cards.
type letterCase int

const (
	caseMixed letterCase = iota
	caseLower
	caseUpper
	caseSnake
)

func caseOf(cells []string) letterCase {
	joined := strings.Join(cells, "")
	if unicode.IsDigit(firstRune(joined)) {
		return caseMixed // "1990s" has no capital to lose
	}
	lower, upper := strings.ContainsFunc(joined, unicode.IsLower), strings.ContainsFunc(joined, unicode.IsUpper)
	switch {
	case strings.Count(joined, "_") >= 2 && !strings.Contains(joined, " ") && (lower || upper):
		return caseSnake
	case lower && !upper:
		return caseLower
	case upper && !lower:
		return caseUpper
	}
	return caseMixed
}

// numberedAlike reports whether two names differ only in a side: "Thing 1" and "Thing 2".
func numberedAlike(cells []string) bool {
	if len(cells) != 2 || len(cells[0])+len(cells[1]) > 120 {
		return false
	}
	first, second := nameWords(cells[0]), nameWords(cells[1])
	if len(first) != len(second) {
		return false
	}
	for i := range first {
		if first[i] != second[i] {
			return leftWords[first[i]] && rightWords[second[i]] && slices.Equal(first[i+1:], second[i+1:])
		}
	}
	return false
}

// couldBeCard reports whether cells are two labels with no word of a column name in them.
func couldBeCard(cells []string) bool {
	if len(cells) != 2 || len(filled(cells)) != 2 || len(cells[0])+len(cells[1]) > maxSplitBytes {
		return false
	}
	return !slices.ContainsFunc(nameWords(cells[0]+" "+cells[1]), func(word string) bool {
		r, _ := roleOf(word)
		return r != roleUnknown
	})
}

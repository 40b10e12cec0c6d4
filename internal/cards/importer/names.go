package importer

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// role is what a column name or a JSON key says about its values.
type role int

const (
	roleUnknown role = iota
	roleLeft
	roleRight
	roleLabel // labels or whole cards, without a side
	roleOther // ids, categories, notes
)

// The word lists are in lower case, without accents.
var (
	leftWords = wordSet(`left l lhs min minimum from a 1 izquierda izquierdo izq gauche links linke linker linkes
		esquerda esquerdo sinistra desde von minimo lewa lewo lewy слева лево левая левыи 왼쪽 左`)
	rightWords = wordSet(`right r rhs max maximum to b 2 derecha derecho der droite droit rechts rechte rechter rechtes
		direita direito destra hasta bis maximo prawa prawo prawy справа право правая правыи 오른쪽 右`)
	// These name the right end, whatever the left is called.
	oppositeWords = wordSet(`opposite opposites antonym antonyms antonimo antonimos antonyme antonymes opuesto contraire gegenteil oposto
		contrario antoniem tegenovergestelde antonim антоним 반대말 反义词 反対 反対語 対義語`)
	// These name columns, but also make a good card.
	cardLikeLeftWords  = wordSet(`low lo lower start begin first one front negative less bottom this x 0 bajo bas niedrig baixo inicio debut anfang 低`)
	cardLikeRightWords = wordSet(`high hi upper finish second two other back positive more top that y 10 100 alto haut hoch fin fim 高`)
	labelWords         = wordSet(`side end ends label labels text word words term concept pole poles extreme extremes extremity option column col
		value card cards spectrum spectra spectrums scale range prompt prompts pair pairs anchor bound endpoint item adjective field phrase definition
		lado extremo polo palabra concepto opcion columna etiqueta texto carta cartas tarjeta espectro
		cote extremite mot terme colonne etiquette texte carte cartes spectre
		seite ende pol wort begriff spalte karte karten spektrum extrem skala
		palavra conceito opcao coluna cartao extremidade 側 侧 边 端 列 極 言葉 単語 ラベル カード お題 項目`)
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

func roleOf(name string) role {
	r, _ := readName(name)
	return r
}

// readName gives a name a role only if it knows every word, so "Left-handed" has none.
// The role is not sure if the name could also be a label, like "Low".
func readName(name string) (r role, sure bool) {
	if len(name) > 60 {
		return roleUnknown, false
	}
	words := nameWords(name)
	var side, cardLikeSide role
	label, other := false, false
	for _, word := range words {
		switch {
		case len(word) == 1 && side != roleUnknown && (leftWords[word] || rightWords[word]): // the 1 of "Right 1"
		case leftWords[word]:
			side = roleLeft
		case rightWords[word], oppositeWords[word]:
			side = roleRight
		case cardLikeLeftWords[word]:
			cardLikeSide = roleLeft
		case cardLikeRightWords[word]:
			cardLikeSide = roleRight
		case labelWords[word] || otherWords[word] || fillerWords[word]:
			label, other = label || labelWords[word], other || otherWords[word]
		default:
			return roleUnknown, false
		}
	}
	switch {
	case other && (side == roleUnknown || !slices.Contains(words, "name")):
		return roleOther, len(words) == 1 || side == roleUnknown
	case side != roleUnknown:
		// "1" and "Left hand" could be labels.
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
	sure     bool   // the row is very unlikely to be a card
}

func (n columnNames) sureOfEnds() bool { return n.sure && len(n.pairs) > 0 }

func nameColumns(cells []string) columnNames {
	names, sure := columnNames{roles: make([]role, len(cells))}, make([]bool, len(cells))
	var total, sureTotal [roleOther + 1]int
	best := [roleOther + 1]int{roleLeft: -1, roleRight: -1} // the first sure column of a role, or else the first
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		names.roles[i], sure[i] = readName(cell)
		r := names.roles[i]
		if total[r]++; total[r] == 1 || sure[i] && sureTotal[r] == 0 {
			best[r] = i
		}
		if sure[i] {
			sureTotal[r]++
		}
	}
	left, right := best[roleLeft], best[roleRight]
	if left < 0 && right >= 0 && oppositeWords[strings.Join(nameWords(cells[right]), " ")] {
		mayBeLeft := func(cell string) bool { return cell != "" && roleOf(cell) != roleOther && roleOf(cell) != roleRight }
		if left = slices.IndexFunc(cells, mayBeLeft); left >= 0 {
			// "Same, Opposite" may be a card.
			sure[left] = names.roles[left] == roleLabel || strings.HasPrefix(strings.ToLower(cells[right]), "ant")
		}
	}
	if left >= 0 && right >= 0 {
		for shift := range len(cells) - max(left, right) {
			if cells[left+shift] == cells[left] && cells[right+shift] == cells[right] {
				names.pairs = append(names.pairs, ends{left + shift, right + shift})
			}
		}
		names.sure = sure[left] && sure[right] || sureTotal[roleOther] > 0
		return names
	}
	if pairs := mirroredNames(cells); len(pairs) > 0 {
		names.pairs, names.mirrored = pairs[:1], true
	}
	lacksEnd := sureTotal[roleOther] > 0 && sureTotal[roleLeft]+sureTotal[roleRight] > 0 // "id, left"
	mostlyNames := sureTotal[roleOther]+total[roleLabel] > 1 || sureTotal[roleOther] > 0 && names.roles[0] == roleOther
	names.sure = total[roleUnknown] == 0 && (total[roleLabel] > 0 || lacksEnd) || len(filled(cells)) > 2 && mostlyNames
	return names
}

// mirroredNames pairs the names that differ only in the words "left" and "right".
func mirroredNames(names []string) (pairs []ends) {
	var lefts []string
	index := map[string]int{} // by side and the other words
	for i, name := range names {
		if lower := strings.ToLower(name); len(name) > 120 || !strings.Contains(lower, "left") && !strings.Contains(lower, "right") {
			continue
		}
		words := nameWords(name)
		if at := slices.IndexFunc(words, func(word string) bool { return word == "left" || word == "right" }); at >= 0 {
			side, others := words[at], strings.Join(slices.Concat(words[:at], words[at+1:]), " ")
			if index[side+others] = i; side == "left" {
				lefts = append(lefts, others)
			}
		}
	}
	for _, others := range lefts {
		if right, found := index["right"+others]; found {
			pairs = append(pairs, ends{index["left"+others], right})
		}
	}
	return pairs
}

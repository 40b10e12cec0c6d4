package clue

import (
	"slices"
	"strings"
)

// labelForms returns the words of a Japanese label in all their forms. A word
// is a run of kanji or katakana with the hiragana that inflects it, or hiragana alone.
func (l *language) labelForms(label []word) []string {
	var forms []string
	for i := 0; i < len(label); i++ {
		w := label[i]
		switch {
		case !w.class.unspaced(), l.little[w.key] && len(label) > 1:
		case w.class == hiragana:
			forms = append(forms, l.kanaForms(w.key, len(label) == 1)...)
		case i+1 < len(label) && label[i+1].class == hiragana && label[i+1].start == w.end:
			i++
			forms = append(forms, l.headForms(w, label[i].key)...)
		default:
			forms = append(forms, w.key)
		}
	}
	return forms
}

// headForms reads a run of kanji or katakana with the hiragana after it.
func (l *language) headForms(head word, tail string) []string {
	if rest, ok := l.cutParticle(tail); ok && !l.isInflected(head.key+tail) {
		return append(l.kanaForms(rest, false), head.key)
	}
	var forms []string
	if head.glyphs > 1 {
		forms = append(forms, head.key)
	}
	tail = l.trimLittle(tail)
	forms = append(forms, l.inflections(head.key+tail)...)
	// 食べにくい and 使わない are forms of 食べる and 使う.
	for _, p := range l.paradigms {
		for _, ending := range p.endings {
			if stem, _, ok := strings.Cut(tail, ending); ok && len(stem) <= len("べ") && l.isAuxiliary(tail[len(stem)+len(ending):]) &&
				p.stem.MatchString(head.key+stem) {
				forms = append(forms, p.forms(head.key+stem)...)
			}
		}
	}
	return forms
}

// isInflected knows the few words whose hiragana starts like a particle: 少ない, 上がる.
func (l *language) isInflected(key string) bool {
	for root := range l.roots {
		if strings.Contains(key, root) {
			return true
		}
	}
	return false
}

func (l *language) isAuxiliary(kana string) bool { return kana != "" && l.little[kana] }

// kanaForms reads hiragana that stands by itself. Inside a longer label, a
// kana or two are grammar.
func (l *language) kanaForms(kana string, wholeLabel bool) []string {
	if l.little[kana] {
		return nil
	}
	kana = l.trimLittle(kana)
	if !wholeLabel && (len(kana) < len("かたい") || l.little[kana]) {
		return nil
	}
	return l.inflections(kana)
}

// cutParticle removes the longest little word from the start of kana.
func (l *language) cutParticle(kana string) (rest string, found bool) {
	for end := len(kana); end > 0; end-- {
		if l.little[kana[:end]] {
			return kana[end:], true
		}
	}
	return kana, false
}

// trimLittle removes the もの of かわいいもの and the な of きれいな.
func (l *language) trimLittle(kana string) string {
	for _, suffix := range []string{"もの", "こと", "な"} {
		if stem, ok := strings.CutSuffix(kana, suffix); ok && stem != "" && !l.isInflected(kana) {
			kana = stem
		}
	}
	return kana
}

// inflections returns key, and its other forms if it is a plain adjective or verb.
func (l *language) inflections(key string) []string {
	forms := []string{key}
	for _, p := range l.paradigms {
		if stem, ok := strings.CutSuffix(key, p.endings[0]); ok && p.stem.MatchString(stem) {
			forms = slices.Concat(forms, p.forms(stem))
		}
	}
	return forms
}

func (p paradigm) forms(stem string) []string {
	forms := make([]string, len(p.endings))
	for i, ending := range p.endings {
		forms[i] = stem + ending
	}
	return forms
}

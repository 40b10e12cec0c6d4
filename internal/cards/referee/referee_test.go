package referee

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
)

var coldHot = Card{"Cold", "Hot", []string{"chilly", "ice cold", "on fire"}}

// marked shows findings as the psychic sees them, with ! on the firm ones.
func marked(findings []Finding) string {
	var parts []string
	for _, f := range findings {
		part := string(f.Kind) + "[" + f.Word + "]"
		if f.Firm {
			part += "!"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func expectMarks(t *testing.T, language string, card Card, want map[string]string) {
	t.Helper()
	for clue, marks := range want {
		if got := marked(Check(language, clue, card)); got != marks {
			t.Errorf("%q on %s ↔ %s: got %q, want %q", clue, card.Left, card.Right, got, marks)
		}
	}
}

func TestTheExamplesOfTheRules(t *testing.T) {
	expectMarks(t, "en", coldHot, map[string]string{
		"HOT tub": "card_word[HOT]!", "colder days": "card_word[colder]!", "hottest": "card_word[hottest]!",
		"hotel": "", "shot": "", "scold": "",
		"chilly night": "synonym[chilly]!", "sauna": "",
		"70%": "number[70%]!", "7/10": "number[7/10]!", "seventy": "number[seventy]",
		"halfway": "number[halfway]", "far left": "number[far left]", "someone": "", "tennis": "",
		"lava but far away": "joined[but]", "tea and a blanket": "joined[and]", "sandal": "", "butter": "",
		"room-temperature soup": "", "Apollo 13": "number[13]", "fish and chips": "joined[and]",
	})
}

func TestACardWordsRootCounts(t *testing.T) {
	for _, c := range []struct{ label, root, fair string }{
		{"Painful", "pain", "paint"}, {"Painless", "pains", "Spain"}, {"Joyful", "joy", "joystick"}, {"Joy", "joyful", "enjoy"},
		{"Useless", "useful", "us"}, {"Merciful", "mercy", "merchant"}, {"Poisonous", "poison", "poise"}, {"Funny", "fun", "fund"},
		{"Comfortable", "comfort", "table"}, {"Magical", "magic", "magnet"}, {"Unhealthy", "health", "heal"}, {"Heroic", "heroes", "heron"},
		{"Scary", "scare", "scar"}, {"Tiny", "tiniest", "tin"}, {"Ruthless", "ruthless", "Ruth"}, {"Portable", "portable", "port"}, {"Part", "parts", "party"},
	} {
		expectMarks(t, "en", Card{Left: c.label}, map[string]string{c.root: "card_word[" + c.root + "]!", c.fair: ""})
	}
}

func TestDigitsAreRefusedOnlyAsAScore(t *testing.T) {
	for language, c := range map[string]struct{ titles, scores string }{
		"en": {
			"Toy Story 3|toy story 3|2001: A Space Odyssey|1984|Catch-22|Friday the 13th|50 Cent|20,000 Leagues Under the Sea|Ocean's 11|7-Eleven",
			"70|100|3.5|it's a 7|a solid 8|about 30|70 degrees|50-50|soup, 70%|soup 7/10|soup is 7 out of 10|70 percent lava|💯",
		},
		"es": {"Toy Story 3|101 dálmatas", "un 7|sopa 7 de 10"},
		"fr": {"Taxi 2|OSS 117", "environ 70|soupe 14 sur 20"},
		"de": {"Die 3 Musketiere|Apollo 13", "etwa 70|Suppe 70 Prozent"},
		"pt": {"Tropa de Elite 2", "nota 7|sopa 70 por cento"},
		"it": {"La carica dei 101", "circa 70|zuppa 7 su 10"},
		"nl": {"Toy Story 3", "een dikke 8|soep 70 procent"},
		"pl": {"Psy 2", "około 70|zupa 7 na 10"},
		"ru": {"Брат 2|12 стульев", "примерно 70|суп 7 из 10"},
		"ja": {"トイ・ストーリー3|20世紀少年", "70|70くらい|スープは70点|7割"},
		"zh": {"玩具总动员3|流浪地球2|5分钟", "70|大概70|汤7分|百分之70"},
		"ko": {"토이 스토리 3|7번방의 선물", "70|약 70|국물 70점"},
	} {
		for clues, want := range map[string]bool{c.titles: false, c.scores: true} {
			for clue := range strings.SplitSeq(clues, "|") {
				findings := Check(language, clue, Card{})
				if refused := slices.ContainsFunc(findings, func(f Finding) bool { return f.Firm }); refused != want {
					t.Errorf("%s %q: got %q, want refused = %v", language, clue, marked(findings), want)
				}
			}
		}
	}
}

func TestTheNinthWordIsTooMany(t *testing.T) {
	for language, longest := range map[string]string{
		"en": "my mother-in-law's soup - after a day outdoors today 🍲",
		"fr": "l'eau d'un lac de montagne au petit matin",
		"ja": strings.Repeat("あ", 24),
		"zh": strings.Repeat("水", 16),
	} {
		tooLong := longest + " x"
		expectMarks(t, language, Card{}, map[string]string{longest: "", tooLong: "length[" + tooLong + "]"})
	}
}

func TestAFindingMarksTheWholePhraseOnce(t *testing.T) {
	expectMarks(t, "en", coldHot, map[string]string{
		"hot and chilly at 7":  "card_word[hot]! joined[and] synonym[chilly]! number[7]",
		"ice cold":             "card_word[cold]!",
		"a house on fire":      "synonym[on fire]!",
		"a fire":               "",
		"one hundred and five": "number[one hundred and five]",
		"about 70 percent":     "number[70 percent]!",
		"the 7th day":          "number[7th]",
		"7of10":                "number[7of10]!",
		"R2D2":                 "",
		"70hot":                "number[70] card_word[hot]!",
	})
}

func TestSpansCountCodePointsOfTheClueAsGiven(t *testing.T) {
	for clue, want := range map[string]span{
		"👩‍🚀 hot": {4, 7}, "ﬁß  ＨＯＴ": {4, 7}, "e\u0301 ho\u0302t": {3, 7}, "h\u200dot": {0, 4}, "\xff hot": {2, 5},
	} {
		findings := Check("en", clue, coldHot)
		if len(findings) != 1 || (span{findings[0].Start, findings[0].End}) != want {
			t.Errorf("%q: got %v, want one finding at %v", clue, findings, want)
		}
	}
}

func TestStopWordsCountOnlyOnACardOfNothingElse(t *testing.T) {
	expectMarks(t, "en", Card{Left: "Hot", Right: "Not"}, map[string]string{"not today": ""})
	expectMarks(t, "en", Card{Left: "In", Right: "Out"}, map[string]string{"way out": "card_word[out]!", "outer space": ""})
}

func TestCapitalsShowAName(t *testing.T) {
	expectMarks(t, "en", Card{}, map[string]string{
		"Laurel and Hardy": "", "Lady and the Tramp": "", "Simon & Garfunkel": "", "Twelve Angry Men": "", "Ocean's Eleven": "",
		"Tea and biscuits": "joined[and]", "TEA AND BISCUITS": "joined[AND]", "Tea and A blanket": "joined[and]",
		"Batman but French": "joined[but]", "Seven": "number[Seven]", "About Seven": "number[Seven]",
		"Seventy Percent": "number[Seventy Percent]", "SEVEN DOGS": "number[SEVEN]",
	})
	expectMarks(t, "de", Card{}, map[string]string{"Tee und Decke": "joined[und]", "Sieben Punkte": "number[Sieben]"})
}

func TestAPhraseHasMoreStopWords(t *testing.T) {
	expectMarks(t, "en", Card{Left: "Sinks like a stone", Right: "Floats"}, map[string]string{"like a cork": "", "a stone": "card_word[stone]!"})
	expectMarks(t, "en", Card{Left: "Like it", Right: "Take it back"}, map[string]string{"like a cork": "card_word[like]!", "back pain": "card_word[back]!"})
}

func TestOwnCardsWorkInAnyScript(t *testing.T) {
	for _, c := range []struct{ left, right, unfair, word, fair string }{
		{"Холодный", "Тёплый", "ТЕПЛЫЙ чай", "ТЕПЛЫЙ", "теплица"},
		{"Κρύο", "Ζεστός", "ΖΕΣΤΟΣ καφές", "ΖΕΣΤΟΣ", "κρύσταλλο"},
		{"بارد", "حار", "شاي حَار", "حَار", "حارس"},
		{"कम", "ज़्यादा", "कम चीनी", "कम", "काम"},
		{"물", "불", "뜨거운 물", "물", "동물"},
		{"冷", "热", "热水", "热", "太阳"},
		{"เย็น", "ร้อน", "น้ำร้อน", "ร้อน", "ทะเล"},
		{"❄️", "🔥", "so 🔥", "🔥", "🌋"},
		{"L'amour", "Café", "cafe noir", "cafe", "l'eau"},
	} {
		expectMarks(t, "en", Card{Left: c.left, Right: c.right}, map[string]string{c.unfair: "card_word[" + c.word + "]!", c.fair: ""})
	}
}

func TestALanguageIsFoundByItsTag(t *testing.T) {
	for tag, want := range map[string]string{"es": "number[once]", "ES-mx": "number[once]", "en": "", "xx": "", "": ""} {
		expectMarks(t, tag, Card{}, map[string]string{"once": want})
	}
	expectMarks(t, "xx", coldHot, map[string]string{"colder": "card_word[colder]!"})
}

func TestABadLanguageFileNamesItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"== nouns\ncat":           `line 2: unknown section "nouns"`,
		"== endings\n\ns es":      `line 3: "s es" is not`,
		"== endings\n( : - s":     "line 2: error parsing regexp",
		"== number patterns\n[a":  "line 2: error parsing regexp",
		"== respell\nä ae ö":      `line 2: "ä ae ö" is not a list of pairs`,
		"== writing\nrunes":       `line 2: unknown writing "runes"`,
		"# no section yet\nhello": `line 2: unknown section ""`,
	} {
		if _, err := parseLanguage(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestChecksMayRunAtOnce(t *testing.T) {
	const clue = "hottest 熱い and 7"
	card := Card{"熱い", "Hot", []string{"chilly"}}
	results := make([][]Finding, 8)
	var checks sync.WaitGroup
	for i := range results {
		checks.Go(func() { results[i] = Check("ja", clue, card) })
	}
	checks.Wait()
	for _, got := range results {
		if len(got) != 4 || !reflect.DeepEqual(got, results[0]) {
			t.Errorf("got %v, want the same four findings every time", got)
		}
	}
}

func FuzzSpansAreValid(f *testing.F) {
	for i, e := range readCorpus(f, "tuning") {
		if i%10 == 0 {
			f.Add(e.language, e.clue, e.card.Left, e.card.Right, strings.Join(e.card.Synonyms, ","))
		}
	}
	for _, odd := range []string{"", "\xff\xfe", "\u0301\u200d", "'-'", "&&+", "ﷺ㍿㌔", "ｶﾞｰ", "ーな", "1a1a1", "ــ", "ǆİß"} {
		f.Add("ja", odd, odd, "", odd)
		f.Add("de", odd+" 7 "+odd, "", odd, "")
	}
	f.Fuzz(func(t *testing.T, language, clue, left, right, synonyms string) {
		runes := []rune(clue)
		var lastStart, lastEnd int
		for _, found := range Check(language, clue, Card{left, right, strings.Split(synonyms, ",")}) {
			if found.Start < lastStart || found.Start >= found.End || found.End > len(runes) {
				t.Fatalf("%+v is out of order or out of range", found)
			}
			if found.Word != string(runes[found.Start:found.End]) || !slices.Contains(Kinds, found.Kind) {
				t.Fatalf("%+v has the wrong word or kind", found)
			}
			if lastStart = found.Start; found.Kind == Length {
				continue
			}
			if found.Start < lastEnd {
				t.Fatalf("%+v overlaps the finding before it", found)
			}
			lastEnd = found.End
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	examples := readCorpus(b, "tuning")
	for i := 0; b.Loop(); i++ {
		e := examples[i%len(examples)]
		Check(e.language, e.clue, e.card)
	}
}

package importer

import (
	"fmt"
	"strings"
	"testing"
)

func TestSeparators(t *testing.T) {
	var examples []example
	for _, separator := range []string{
		"\t", "\t\t", ",", ", ", ";", " ; ", "|", " | ", ":", ": ", " : ", "/", " / ", " // ", "-", " - ", " -", "- ", "--", " -- ", "–", " — ",
		"<->", " <--> ", " <=> ", " < - > ", " <--|--> ", " <> ", "↔", " ↔️ ", " ⟷ ", " ← → ", " ⬅️➡️ ", "->", " → ", " => ", " > ", " = ", " ~ ", " ... ",
		" vs ", " VS. ", " versus ", " to ", " or ", " bis ", " ou ", "    ", " • ",
		"、", "，", "：", "／", "｜", "；", "〜", "～", "⇔", "　", "・", " ー ", "－",
	} {
		input := fmt.Sprintf("Cold%[1]sHot\nWet%[1]sDry\nOld%[1]sNew\n", separator)
		examples = append(examples, example{separator, input, threeCards, ""})
	}
	check(t, examples)
}

var listExamples = []example{
	{"topic between arrows", "Cold <- Drinks -> Hot\nWet ← Weather → Dry", twoCards, "1:extra_columns 2:extra_columns"},
	{"topics before cards", "Drinks: Cold - Hot\n**Weather:** Wet - Dry\nOld - New", threeCards, "1:extra_columns 2:extra_columns"},
	{"one topic may be part of a label", "Cold - Hot\nWet - Dry\nAlien: Old - New", twoCards + "; Alien: Old=New", "3:ambiguous"},
	{"colon before a slash", "Drinks: Cold/Hot\nWet: Dry", "Drinks=Cold/Hot; Wet=Dry", "1:ambiguous"},
	{"colons in both labels", "Film: bad - Film: good\nSong: bad - Song: good", "Film: bad=Film: good; Song: bad=Song: good", ""},
	{"copied from a chat", "[3/12/24, 9:11 PM] A: Cold - Hot\n[3/12/24, 9:12 PM] B: Wet - Dry", twoCards, "1:extra_columns 2:extra_columns"},
	{"keys in one line", "Left: Cold, Right: Hot\nRight: Dry | Left: Wet\n0 = Old, 10 = New", threeCards, ""},
	{"TOML", "[[cards]]\nleft = \"Cold\"\nright = \"Hot\"\n[[cards]]\nleft = \"Wet\"\nright = \"Dry\"", twoCards, "1:title 4:title"},
	{"lines from a program", "Card(\"Cold\", \"Hot\"),\n('Wet', 'Dry'),\nnew Card(\"Old\", \"New\"),", threeCards, ""},
	{"questions", "Cold or Hot?\nWet or Dry?", twoCards, ""},
	{"markup stays text, with a note", "<li>Cold - Hot</li>", "<li>Cold=Hot</li>", "1:ambiguous"},
	{"one line", "Cold - Hot", "Cold=Hot", ""},
	{"mixed separators", "Cold,Hot\nWet | Dry\nOld\tNew\nUp: Down\nIn; Out\nBig/Small\nSad → Glad", threeCards + "; Up=Down; In=Out; Big=Small; Sad=Glad", ""},
	{"mixed with weak ones", "Cold - Hot\nWet to Dry\nOld-New\nHalf-baked\nThings to do", threeCards, "2:ambiguous 3:ambiguous 4:one_end 5:one_end"},
	{"dashes among commas", "Cold,Hot\nWet,Dry\nSmall, tidy - Big", twoCards + "; Small, tidy=Big", ""},
	{"commas in labels", "Small, tidy - Big, messy\nShort, sweet - Long", "Small, tidy=Big, messy; Short, sweet=Long", ""},
	{"commas among colons", "Small, tidy:Big\nCold:Hot\nWet:Dry", "Small, tidy=Big; " + twoCards, ""},
	{"the usual separator wins", "Cold / Hot\nWet / Dry\nRock - hard / Soft", twoCards + "; Rock - hard=Soft", "3:ambiguous"},
	{"an arrow always wins", "Cold - Hot\nWet - Dry\nRock - hard ↔ Soft", twoCards + "; Rock - hard=Soft", ""},
	{"hyphens in hyphenated list", "Cold-Hot\nHalf-baked-Well-planned", "Cold=Hot; Half-baked=Well-planned", "2:ambiguous"},
	{"slashes in slashed list", "Cold/Hot\nAC/DC fan/Opera fan", "Cold=Hot; AC/DC fan=Opera fan", "2:ambiguous"},
	{"numbers", "0% - 100%\n1990s - 2020s\n1 - 10\n-10 - -5\n1,000 - 1,000,000\n9:00 - 17:00\n1.5 kg - 2.5 kg\n#1 fan - Hater",
		"0%=100%; 1990s=2020s; 1=10; -10=-5; 1,000=1,000,000; 9:00=17:00; 1.5 kg=2.5 kg; #1 fan=Hater", ""},
	{"ordinals", "1. Klasse - 2. Klasse", "1. Klasse=2. Klasse", ""},
	{"bullets", "- Cold - Hot\n* Wet - Dry\n•Old - New\n  - [x] Up - Down", threeCards + "; Up=Down", ""},
	{"tight bullets", "-Cold - Hot\n-Wet - Dry", twoCards, ""},
	{"numbering", "1.Cold - Hot\n(2) Wet - Dry\n3: Old - New\nd) Up - Down\n5.\tIn - Out", threeCards + "; Up=Down; In=Out", ""},
	{"bare numbering", "1 Cold - Hot\n2 Wet - Dry\n3 Old - New", threeCards, ""},
	{"dashed numbering", "1 - Cold - Hot\n2 - Wet - Dry", twoCards, "1:extra_columns"},
	{"numbered commas", "1. Cold, Hot\n2. Wet, Dry", twoCards, ""},
	{"quotes and emphasis", "\"Cold\" - \"Hot\"\n“Wet - Dry”\n**Old** - **New**\n\"Rock - hard\" - Soft", threeCards + "; Rock - hard=Soft", ""},
	{"brackets", "Cold (very, very) / Hot (a / b)", "Cold (very, very)=Hot (a / b)", ""},
	{"tuples", "('Cold', 'Hot')\n('Wet', 'Dry')", twoCards, ""},
	{"third part", "Cold - Hot\nWet - Dry - easy\nOld - New", threeCards, "2:extra_columns"},
	{"one line of three parts", "Cold - Mild - Hot", "Cold=Mild", "1:extra_columns"},
	{"category first", "Air - Cold - Hot\nAir - Wet - Dry\nAge - Old - New", threeCards, "1:extra_columns"},
	{"cards in one line", "Cold/Hot, Wet/Dry, Old/New", threeCards, ""},
	{"titles and comments", "My deck\n=====\n// mine\nCold - Hot # easy\n\n## More\nHard:\nWet - Dry\nLonely\n---\nHot - cold\nSame - same",
		twoCards, "1:title 3:comment 4:comment 6:title 7:title 9:one_end 11:repeat 12:one_end"},
	{"title with a separator", "Game night - Friday\n\n1. Cold - Hot\n2. Wet - Dry", twoCards, "1:title"},
	{"title with a colon", "Deck: ours\n\nCold - Hot\nWet - Dry", twoCards, "1:title"},
	{"first card set apart", "Cold - Hot\n\nWet - Dry\nOld - New", threeCards, ""},
	{"closing sentence", "Cold - Hot\nWet - Dry\nHave fun, everyone!", twoCards, "3:one_end"},
	{"missing ends", "Cold - Hot\nWet -\n- Dry\nhttps://example.com/a", "Cold=Hot", "2:one_end 3:one_end 4:one_end"},
	{"header", "Left - Right\nCold - Hot", "Cold=Hot", "1:header"},
	{"header words as cards", "Low - High\nLeft - Right\nCold - Hot", "Low=High; Left=Right; Cold=Hot", ""},
	{"keyed lines", "- id: 1\n  left: Cold\n  right: Hot\n- right: Dry\n  left: Wet", twoCards, "1:one_end"},
	{"Japanese", "お題リスト\n①寒い⇔暑い\n２．コーヒー／ティー\n・「犬」〜「猫」\n海vs山", "寒い=暑い; コーヒー=ティー; 犬=猫; 海=山", "1:title"},
	{"section that is not JSON", "[Weather]\nCold - Hot", "Cold=Hot", "1:title"},
	{"line ends", "Cold - Hot\rWet - Dry\r\nx\u2028Old - New\x1a", threeCards, "3:one_end"},
	{"details above", "Title: Party\nAuthor: us\n\nCold - Hot\nWet - Dry", twoCards, "1:title 2:title"},
	{"named numbering", "Card 1: Cold - Hot\nCard 2: Wet - Dry", twoCards, ""},
	{"long numbered list", "1: Cold - Hot\n" + strings.Repeat("\n", maxLineBytes) + "2: Wet - Dry", twoCards, ""},
	{"commas at line ends", "Cold - Hot,\nWet - Dry,\nOld - New", threeCards, ""},
	{"uneven dash beside a comma", "Small, tidy -Big\nCold - Hot", "Small, tidy=Big; Cold=Hot", ""},
	{"symbols as labels", "* - *****\n$ - $$$\n<3 - </3\n😀 - 😢", "*=*****; $=$$$; <3=</3; 😀=😢", ""},
	{"bracketed pairs", "[Cold, Hot]\n[Wet, Dry]", twoCards, ""},
	{"Japanese columns", "左，右，メモ\n寒い，暑い，天気", "寒い=暑い", "1:header 1:extra_columns"},
	{"Japanese keyed lines", "左：寒い\n右：暑い", "寒い=暑い", ""},
	{"a tab beside the dash", "Cold -\tHot\nWet\t- Dry\nOld - New", threeCards, ""},
	{"one space", "verb antonym\nbuy sell\ncome go\nlog-in log-out\nwin lose\ngive up try", "buy=sell; come=go; log-in=log-out; win=lose", "1:header 2:ambiguous 6:one_end"},
	{"labels of two words", "Ice cream\nHot dog\nApple pie", "", "1:one_end 2:one_end 3:one_end"},
	{"end marks that differ", "Cold - Hot|\nWet-Dry|\nOld - New ~", threeCards, "2:ambiguous"},
	{"signs in labels are no end marks", "Meh. - Wow.\nNo. - Yes.\nC - C#", "Meh.=Wow.; No.=Yes.; C=C#", ""},
	{"signs in labels beside end marks", "Cold - Hot|\nWet - Dry|\nB - A*\nC - C#", twoCards + "; B=A*; C=C#", ""},
	{"a keyword before an equals sign", "let go = hold on\nreturn = keep\nCold = Hot", "let go=hold on; return=keep; Cold=Hot", ""},
	{"names of fields as cards", "Cold: Hot\nLevel: Bumpy\nLeft: Right\nRight: Wrong\nWet: Dry", "Cold=Hot; Level=Bumpy; Left=Right; Right=Wrong; Wet=Dry", ""},
	{"labels that look like code", "let go - hold on\n:) - :(\n=SUM(A1) - <b>x</b>\n</script> - {{x}}", "let go=hold on; :)=:(; =SUM(A1)=<b>x</b>; </script>={{x}}", "3:ambiguous"},
	{"no pairs", "Cold\nHalf-baked\nDry", "", "1:one_end 2:one_end 3:one_end"},
}

func TestLists(t *testing.T) { check(t, listExamples) }

func TestAMarkThatEndsEveryLineIsRemoved(t *testing.T) {
	for _, mark := range []string{"|", " |", "~", `\`, `\n`, "#", "*", " /", ";", ",", ".", "<br>"} {
		check(t, []example{{mark, fmt.Sprintf("Cold - Hot%[1]s\nWet - Dry%[1]s\nOld - New\n", mark), threeCards, ""}})
	}
	check(t, []example{{"after columns", "Cold,Hot|\nWet,Dry|", twoCards, ""}})
}

var tableExamples = []example{
	{"card above a Markdown rule", "| Cold | Hot |\n|---|---|\n| Wet | Dry |", twoCards, "1:ambiguous"},
	{"bold names above a Markdown rule", "| **Foo** | **Bar** |\n|---|---|\n| Cold | Hot |", "Cold=Hot", "1:header"},
	{"flashcards", "#separator:tab\n#html:false\nTerm\tDefinition\nCold\tHot\nWet\tDry", twoCards, "1:comment 2:comment 3:header"},
	{"ends of a scale on top", "0,100\nCold,Hot\nWet,Dry", "0=100; " + twoCards, "1:ambiguous"},
	{"antonyms first", "antonym,verb\nsell,buy\ngo,come", "buy=sell; come=go", "1:header"},
	{"columns before the antonyms", "id,lemma,kind,antonyms\n7,cold,adj,hot\n9,old,adj,new;young", "cold=hot; old=new;young", "1:header 1:extra_columns 3:ambiguous"},
	{"swapped columns", "Right,Left\nHot,Cold\nDry,Wet", twoCards, "1:header"},
	{"titles above the header", "Our deck,,\nMade - today\n,,\nid,left,right\n1,Cold,Hot", "Cold=Hot", "1:title 2:title 4:header 4:extra_columns"},
	{"details above the header", "Exported,3 May\n\nLeft,Right\nCold,Hot\nWet,Dry", twoCards, "1:title 3:header"},
	{"title without header", "Our deck,\nCold,Hot\nWet,Dry", twoCards, "1:title"},
	{"named extras", "Category;Low;High;Notes\nAir;Cold;Hot;\nSea;Wet;Dry;a, b", twoCards, "1:header 1:extra_columns"},
	{"unknown names beside an id", "Nr,Dies,Das\n1,Cold,Hot\n2,Wet,Dry", twoCards, "1:header 1:extra_columns"},
	{"unknown names above a counter", ",Foo,Bar\n0,Cold,Hot\n1,Wet,Dry", twoCards, "1:header 1:extra_columns"},
	{"unnamed extras before", "c7,Air,Cold,Hot\nc9,Air,Wet,Dry\nc2,Age,Old,New", threeCards, "1:extra_columns"},
	{"unnamed extras after", "Cold,Hot,easy,3\nWet,Dry,easy,5\nOld,New,hard,1", threeCards, "1:extra_columns"},
	{"empty first column", ",Cold,Hot\n,Wet,Dry", twoCards, ""},
	{"empty middle column", "Cold,,Hot\nWet,,Dry", twoCards, ""},
	{"arrow column", "Cold\t<->\tHot\nWet\t<->\tDry", twoCards, "1:extra_columns"},
	{"aligned with tabs", "Cold\t\tHot\nWet\tDry\n\tOld\t\t\tNew", threeCards, ""},
	{"ragged", "Cold,Hot\nWet,Dry,extra\nLonely\n,Half\nHalf-baked,\nOld,New,,", threeCards, "2:extra_columns 3:one_end 4:one_end 5:one_end"},
	{"forgotten quotes", "Cold,Hot\nSmall, tidy,Big\nWet,Dry", "Cold=Hot; Small, tidy=Big; Wet=Dry", "2:ambiguous"},
	{"sep line", "sep=;\nCold, icy;Hot\nx", "Cold, icy=Hot", "1:header 3:one_end"},
	{"multi-line cell", "\"Very\r\ncold\",\"Say \"\"hot\"\"\"\r\nx\r\nWet,Dry", `Very cold=Say "hot"; Wet=Dry`, "3:one_end"},
	{"stray quotes", "\"Cold,Hot\nWet,Dry\n\"Old\" hat,New", `"Cold=Hot; Wet=Dry; "Old" hat=New`, ""},
	{"stray quotes among columns", "id,left,right\n1,\"Old\" hat,New\n2,12\" pizza,\"Snack\"", `"Old" hat=New; 12" pizza=Snack`, "1:header 1:extra_columns"},
	{"spaces around quoted cells", "\"Small, tidy\" , \"Big\"\n\"Cold\" , \"Hot\"", "Small, tidy=Big; Cold=Hot", ""},
	{"separators in cells", "left,right\nRock - hard,Soft\nA/B,C: D\nCold,Hot", "Rock - hard=Soft; A/B=C: D; Cold=Hot", "1:header"},
	{"decimal commas", "1,5 kg;2,5 kg\n0,1;0,9", "1,5 kg=2,5 kg; 0,1=0,9", ""},
	{"numbers", "0%,100%\n1990s,2020s\n1,10", "0%=100%; 1990s=2020s; 1=10", ""},
	{"one column", "Spectrum\n\"Small, tidy - Big\"\nCold - Hot", "Small, tidy=Big; Cold=Hot", "1:title"},
	{"one column with empty cells", "Cold - Hot,,\nWet - Dry,,", twoCards, ""},
	{"whole cards beside extras", "id,card,category\n1,Cold - Hot,Air\n2,Wet / Dry,Sea", twoCards, "1:header 1:extra_columns"},
	{"ids and single words", "1,Cold\n2,Wet\n3,Old", "", "1:extra_columns 1:one_end 2:one_end 3:one_end"},
	{"a missing column", "id,left\n1,Cold\n2,Wet", "", "1:header 1:extra_columns 2:one_end 3:one_end"},
	{"repeated header", "left,right\nCold,Hot\nleft,right\nLeft,Right", "Cold=Hot; Left=Right", "1:header 3:header"},
	{"second table", "Left,Right\nCold,Hot\n\nid,right,left\n1,Dry,Wet", twoCards, "1:header 4:header 4:extra_columns"},
	{"second table far down", strings.Repeat("# x\n", sampleRows-1) + "Cold,Hot\n\nRight,Left\nDry,Wet", twoCards,
		strings.TrimPrefix(numberedLines("%d:title ", sampleRows), "0:title ") + "202:header"},
	{"form answers", "Timestamp,Who,Your right word?,Your left word?\n1/2/2024 10:00,me,Hot,Cold", "Cold=Hot", "1:header 1:extra_columns"},
	{"dashes in most left ends", "Rock - hard,Soft\nSo - so,Great\nCold,Hot", "Rock - hard=Soft; So - so=Great; Cold=Hot", ""},
	{"spaced commas in a label", "Cold, Hot\nWet, Dry\nSmall, tidy, Big", twoCards + "; Small, tidy=Big", "3:ambiguous"},
	{"side by side", "Left,Right,,Left,Right\nCold,Hot,,Wet,Dry\nOld,New,,,", threeCards, "1:header"},
	{"footer", "Left,Right\nCold,Hot\nWet,Dry\nTotal: 2", twoCards, "1:header 4:one_end"},
	{"first row could be a header", "Low,High\nCold,Hot", "Low=High; Cold=Hot", "1:ambiguous"},
	{"download saved by a spreadsheet", "left,right\n'-5 degrees,'Tis hot", "-5 degrees='Tis hot", "1:header"},
	{"Markdown tables", "# Deck\nHi, all\n\n| Dull end | Fun end |\n|:--|--:|\n| **Cold** | Hot |\n\nMore: below\n\nRight | Left | Notes\n--- | --- | ---\nDry | Wet | x\nc | a \\| b |\n\n- Old - New",
		twoCards + "; a | b=c; Old=New", "1:title 2:title 4:header 8:title 10:header 10:extra_columns"},
	{"Markdown without header", "| Cold | Hot |\n| Wet | Dry |", twoCards, ""},
	{"Markdown with empty header", "| | |\n|-|-|\n| Cold | Hot |", "Cold=Hot", ""},
	{"Markdown of whole cards", "| Card |\n|---|\n| Cold - Hot |", "Cold=Hot", "1:header"},
	{"drawn table", "+------+-------+\n| left | right |\n+------+-------+\n| Cold | Hot   |\n| Wet  | Dry   |\n+------+-------+", twoCards, "2:header"},
}

func TestTables(t *testing.T) { check(t, tableExamples) }

func TestHeaders(t *testing.T) {
	var examples []example
	for _, header := range []string{
		"left,right", "LEFT,RIGHT", "Left side,Right side", "leftLabel,rightLabel", "left_en,right_en", "Left (0),Right (100)", "L,R", "A,B",
		"Min,Max", "From,To", "low,high", "start,end", "Low end,High end", "Word 1,Word 2", "Option A,Option B", "Column1,Column2", "Word,Opposite", "One end,Other end",
		"thing1,thing2", "cold_side,hot_side", "Izquierda,Derecha", "Extremo izquierdo,Extremo derecho", "Côté gauche,Côté droit",
		"Links,Rechts", "Linke Seite,Rechte Seite", "Lado esquerdo,Lado direito", "Слева,Справа", "左边,右边", "왼쪽,오른쪽", "Palabra,Antónimo", "SIDE L,SIDE R", "左,右", "左側,右側", "左の言葉,右の言葉",
	} {
		examples = append(examples, example{header, header + "\nCold,Hot\nWet,Dry", twoCards, "1:header"})
	}
	for _, card := range [][2]string{
		{"Left-handed", "Right-handed"}, {"Left wing", "Right wing"}, {"Wrong", "Right"}, {"Plan A", "Plan B"}, {"Type A", "Type B"},
		{"Low effort", "High effort"}, {"Dark side", "Light side"}, {"Side dish", "Main course"}, {"Name", "Number"}, {"Text", "Call"}, {"1", "10"},
	} {
		input := card[0] + "," + card[1]
		examples = append(examples, example{input, input + "\nCold,Hot\nWet,Dry", card[0] + "=" + card[1] + "; " + twoCards, ""})
	}
	check(t, examples)
}

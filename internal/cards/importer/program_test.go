package importer

import "testing"

var programExamples = []example{
	{"Python", "import random\n\nCARDS = [\n  (\"Cold\", \"Hot\"),  # ours\n  ('Wet', 'Dry'),\n]\n\ndef pick(a, b):\n  return random.choice(CARDS), a - b", twoCards, "1:comment"},
	{"Java", "class Deck {\n  static String[][] all = {\n    {\"Cold\", \"Hot\"},\n    {\"Wet\", \"Dry\"}\n  };\n  int f(int a, int b) { return a - b; }\n}", twoCards, "1:comment"},
	{"C#", "class Deck {\n  List<Card> all = new List<Card> { new Card(\"Cold\", \"Hot\"), new Card(\"Wet\", \"Dry\") };\n}", twoCards, "1:comment"},
	{"Go", "package deck\n\nvar all = []Card{\n\t{Right: \"Hot\", Left: \"Cold\"},\n\t{Left: `Wet`, Right: `Dry`},\n}", twoCards, "1:comment"},
	{"Kotlin", "val all = listOf(\n  \"Cold\" to \"Hot\",\n  \"Wet\" to \"Dry\",\n  \"Old\" to \"New\",\n)", threeCards, "1:comment"},
	{"PHP", "<?php\n$all = [\n  ['left' => 'Cold', 'right' => 'Hot'],\n  ['left' => 'Wet', 'right' => 'Dry'],\n];", twoCards, "1:comment"},
	{"Swift", "let all: [Card] = [\n  Card(id: UUID(), left: \"Cold\", right: \"Hot\"),\n  Card(id: UUID(), left: \"Wet\", right: \"Dry\"),\n]", twoCards, "1:comment 2:extra_columns"},
	{"SQL", "INSERT INTO c VALUES ('Cold', 'Hot');\nINSERT INTO c VALUES ('Wet', 'Dry');\nINSERT INTO c VALUES ('Old', 'New');", threeCards, "1:comment 1:ambiguous"},
	{"TypeScript", "import type { Card } from './card';\nconst teams = { left: 'Reds', right: 'Blues' };\n/* const old = [['Up', 'Down']]; */\n" +
		"const all: Card[] = Object.freeze([['Cold', 'Hot'], ['Wet', 'Dry']]);\nconst state = { round: all.length };\nexport default all;", twoCards, "1:comment"},
	{"texts in a function", "function f() {\n  const all = ['Cold - Hot', 'Wet - Dry'];\n  return all[0];\n}", twoCards, "1:comment"},
	{"two lists", "const easy = [['Cold', 'Hot'], ['Wet', 'Dry']];\nconst hard = [['Old', 'New']];", threeCards, "1:comment 2:ambiguous"},
	{"code in place of a label", "const all = [\n[t('up'), t('down')],\n['Cold', 'Hot'],\n['In' + x, 'Out'],\n];", "Cold=Hot", "1:comment 2:one_end 4:one_end"},
	{"in a code fence", "Here it is:\n```js\nconst all = [['Cold', 'Hot'], ['Wet', 'Dry']];\n```", twoCards, "1:comment"},
}

func TestPrograms(t *testing.T) { check(t, programExamples) }

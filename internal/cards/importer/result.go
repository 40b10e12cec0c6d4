package importer

import (
	"fmt"

	"wavelength/internal/cards/deck"
)

// Result is what a file holds. Cards and Notes are never nil.
type Result struct {
	Cards []deck.Card `json:"cards"`
	Notes []Note      `json:"notes"`
	// Columns are those of the file's widest table, and Ends the numbers of the two that were read.
	// They are left out if there is nothing to choose.
	Columns []Column `json:"columns,omitempty"`
	Ends    []int    `json:"ends,omitempty"`
}

// NoteKind says why a piece of input was left out or needed a guess.
type NoteKind string

// The kinds of note. The page translates by kind.
const (
	NoteTitle        NoteKind = "title"         // A title or heading, skipped.
	NoteHeader       NoteKind = "header"        // A row of column names, skipped.
	NoteComment      NoteKind = "comment"       // A comment, skipped.
	NoteRepeat       NoteKind = "repeat"        // A card that came earlier, skipped.
	NoteOneEnd       NoteKind = "one_end"       // Not two different ends, skipped.
	NoteTooLong      NoteKind = "too_long"      // A label over the limit, skipped.
	NoteExtraColumns NoteKind = "extra_columns" // Columns, fields or sheets beside the cards, skipped.
	NoteHidden       NoteKind = "hidden"        // A hidden row or sheet, skipped.
	NoteAmbiguous    NoteKind = "ambiguous"     // The card is kept, but could be read another way.
	NoteEncoding     NoteKind = "encoding"      // The encoding was guessed, or letters are damaged.
	NoteMore         NoteKind = "more"          // Text holds the number of notes left out.
)

// NoteKinds lists every kind of note.
var NoteKinds = []NoteKind{
	NoteTitle, NoteHeader, NoteComment, NoteRepeat, NoteOneEnd,
	NoteTooLong, NoteExtraColumns, NoteHidden, NoteAmbiguous, NoteEncoding, NoteMore,
}

// Note reports one thing that was skipped or guessed.
type Note struct {
	// Line counts from 1. In a workbook it is the row.
	Line int      `json:"line"`
	Kind NoteKind `json:"kind"`
	// Text is the input that the note is about, shortened.
	Text string `json:"text"`
	// Message is the reason, in English.
	Message string `json:"message"`
}

// String formats the note for the command line.
func (n Note) String() string {
	if n.Text == "" || n.Kind == NoteMore {
		return fmt.Sprintf("line %d: %s", n.Line, n.Message)
	}
	return fmt.Sprintf("line %d: %s: %s", n.Line, n.Message, n.Text)
}

// Problem says why a whole file was refused.
type Problem string

// The reasons to refuse a file. The page translates by problem.
const (
	ProblemTooBig       Problem = "too_big"
	ProblemTooManyCards Problem = "too_many_cards"
	ProblemTooDeep      Problem = "too_deep"
	ProblemNoCards      Problem = "no_cards"
	ProblemUnreadable   Problem = "unreadable"
	ProblemProgram      Problem = "program"
	ProblemDoubtful     Problem = "doubtful"
)

// Problems lists every problem.
var Problems = []Problem{ProblemTooBig, ProblemTooManyCards, ProblemTooDeep, ProblemNoCards, ProblemUnreadable, ProblemProgram, ProblemDoubtful}

// Error is the only type of error that Read returns.
type Error struct {
	Problem Problem
	Message string
}

func (e *Error) Error() string { return e.Message }

func refuse(problem Problem, format string, args ...any) error {
	return &Error{Problem: problem, Message: fmt.Sprintf(format, args...)}
}

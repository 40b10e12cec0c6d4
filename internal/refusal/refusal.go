// Package refusal lists every way in which the server says no.
package refusal

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Error is a refusal as a client sees it. Programs branch on Code; the page
// translates by Reason, which is finer.
type Error struct {
	Code    string `json:"code"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Limit   int    `json:"limit,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Is matches by reason, whatever the details.
func (e *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return ok && other.Reason == e.Reason
}

// At fills in the limit that was passed.
func (e *Error) At(limit int) *Error {
	filled := *e
	filled.Limit = limit
	filled.Message = strings.ReplaceAll(e.Message, "{limit}", strconv.Itoa(limit))
	return &filled
}

// Because adds a detail for the author of a client or the owner of a server.
func (e *Error) Because(format string, args ...any) *Error {
	detailed := *e
	detailed.Message = strings.TrimSuffix(e.Message, ".") + ": " + fmt.Sprintf(format, args...) + "."
	return &detailed
}

// All is the catalogue, from which the page's list of messages is checked.
var All []*Error

func define(code, reason, message string) *Error {
	e := &Error{Code: code, Reason: reason, Message: message}
	All = append(All, e)
	return e
}

// From finds the refusal in err. Any other error is the server's own, and
// clients are not told its details.
func From(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return Unavailable
}

// FromJSON turns an error of the JSON decoder into a refusal without Go's names in it.
func FromJSON(err error) *Error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return Malformed.Because("expected a JSON object")
		}
		key := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return Malformed.Because("%s cannot be that %.40s", key, wrong.Value)
	}
	return Malformed.Because("%.100s", err.Error())
}

package server

import (
	"fmt"
	"strings"
	"testing"
)

func TestAPanicOnItsOwnStackReachesTheReader(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "broken") {
			t.Errorf("recovered %q", cause)
		}
	}()
	onOwnStack(func() { panic("broken") })
}

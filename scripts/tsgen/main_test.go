package main

import (
	"bytes"
	"os"
	"testing"
)

func TestThePagesWireTypesAreFresh(t *testing.T) {
	committed, err := os.ReadFile(target)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(committed, generate()) {
		t.Fatal("web/src/net/wire.ts is out of date: run go generate ./...")
	}
}

package main

import (
	"go/parser"
	"go/token"
	"os"
	"slices"
	"testing"
)

func TestCommentsAreFresh(t *testing.T) {
	want, err := collect()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(output); err != nil || string(got) != want {
		t.Errorf("%s is stale (%v): run go generate ./...", output, err)
	}
}

func TestTypesAndTaggedFieldsAreCollected(t *testing.T) {
	const source = `package inn

// A Room is let
// by the night.
type Room struct {
	// Above.
	Beds int "json"
	Low, High int "json" // Beside.
	cache int // Untagged.
}

// hidden is no part of any format.
type hidden int
`
	file, err := parser.ParseFile(token.NewFileSet(), "inn.go", source, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"inn.Room\tA Room is let by the night.\n", "inn.Room.Beds\tAbove.\n", "inn.Room.Low\tBeside.\n", "inn.Room.High\tBeside.\n"}
	if got := commentsOf(file); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

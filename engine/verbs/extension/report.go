package extension

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// A Report tells an observer of a command that was committed or undone.
type Report struct {
	Seed      dice.Seed
	Adventure string
	Number    int // the command's place in the log, from 1
	Undone    bool
	Events    []event.Event
	Describe  func(event.Event) string
}

// Game returns an id that a game keeps through its saves, and that does not show its seed.
func (r *Report) Game() string {
	seed, _ := json.Marshal(&r.Seed) // a seed is a number
	sum := sha256.Sum256(append(seed, r.Adventure...))
	return fmt.Sprintf("%x", sum[:4])
}

// Send gives the report to those of the plugins that are observers.
func (r Report) Send(plugins []Plugin) {
	for _, plugin := range plugins {
		if plugin.Declaration().Observer {
			plugin.Observe(new(r))
		}
	}
}

// Package event defines what the rules report: typed events in osrlib's wire
// format, a bus that delivers them, parsing, JSON Schemas and messages.
//
// An event holds fields and a code, never a sentence; [Messages] words it.
// Treat events as read-only: a game keeps its latest ones for its saves.
package event

import (
	"encoding/json"
	"fmt"
)

// Visibility says who may see an event.
type Visibility string

// B/X keeps some rolls behind the referee's screen.
const (
	Player  Visibility = "player"
	Referee Visibility = "referee"
)

// Choices lists the valid values.
func (Visibility) Choices() []string { return []string{"player", "referee"} }

// Header is what all events have. A struct becomes an [Event] by embedding it,
// with tags that give the type's name, its codes and, unless players may see
// it, its visibility:
//
//	type Omen struct {
//		event.Header `event:"omen" codes:"sky.omen.good sky.omen.ill" visibility:"referee"`
//		Sign string  `json:"sign" shape:"required"`
//	}
//
// A type with one code, or with the tag default:"CODE", needs no Code set.
type Header struct {
	Type       string     `json:"event_type" shape:"required"` // The name of the event's type.
	Code       string     `json:"code"`                        // The outcome, in dotted lower-case words.
	Visibility Visibility `json:"visibility"`                  // Who may see the event.
}

// Head returns h.
func (h *Header) Head() *Header { return h }

// An Event is a pointer to a struct that embeds [Header].
type Event interface{ Head() *Header }

// ForPlayers returns the events that players may see.
func ForPlayers(events []Event) []Event {
	shown := make([]Event, 0, len(events))
	for _, e := range events {
		if e.Head().Visibility == Player {
			shown = append(shown, e)
		}
	}
	return shown
}

// Custom is an event whose type a pack or plugin declared.
type Custom struct {
	Header
	Fields json.RawMessage // one JSON object
}

// MarshalJSON writes the header and the fields as one flat object.
func (c *Custom) MarshalJSON() ([]byte, error) {
	head, err := json.Marshal(c.Header)
	if err != nil || len(c.Fields) <= len("{}") {
		return head, err
	}
	return fmt.Appendf(head[:len(head)-1], ",%s", c.Fields[1:]), nil
}

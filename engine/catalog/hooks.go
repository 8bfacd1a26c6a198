package catalog

import "github.com/osr/osr/engine/hook"

// An Operation is how a modifier changes a value.
type Operation uint8

// The operations. Set comes first, then lasting additions, Improve, the
// additions of effects, and last Multiply.
const (
	Add Operation = iota
	Set
	Improve // set, but only if that is better
	Multiply
)

// Limits say when a modifier or a hook written as data applies.
type Limits struct {
	Only    []string `json:"only" shape:"ref=word"`    // Only when what is happening is one of these.
	Except  []string `json:"except" shape:"ref=word"`  // Never when what is happening is one of these.
	Against []string `json:"against" shape:"ref=word"` // Only when the other party is one of these, or of other_alignment.
}

// A Modifier changes a value with no script.
type Modifier struct {
	Limits
	Stack     string `json:"stack"` // Of modifiers that share this name, only the best bonus and the worst penalty count.
	Operation Operation
	Amount    float64
}

// A Reaction is a hook written as data.
type Reaction struct {
	When   Limits `json:"when"`   // What it responds to.
	Uses   Uses   `json:"uses"`   // How often it can run.
	Refuse string `json:"refuse"` // In an allow hook: the reason to give.
	Outcome
}

// A Hook is one response to a point. It has a Modifier, a Reaction, Figures or a Script.
type Hook struct {
	Point    hook.Point
	Event    string // for OnEvent
	Modifier *Modifier
	Reaction *Reaction
	Figures  []Figure // in which {key} stands for a key of state
	Script   Script
}

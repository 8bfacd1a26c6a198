// Package store keeps hosted games, each as a log and its latest state.
package store

import (
	"context"
	"errors"

	"github.com/osr/osr/engine/event"
)

var (
	// ErrNotFound means that there is no such game, or no such entry in its log.
	ErrNotFound = errors.New("there is no such game")
	// ErrConflict means that another write came first, so this one changed nothing.
	ErrConflict = errors.New("another write came first")
	// ErrFull means that there is no room for another game.
	ErrFull = errors.New("there are too many games")
)

// A Store holds games, and is safe for concurrent use. A write is durable when it
// returns nil, and otherwise has changed nothing. Its context can stop it only
// before it begins, since a caller that gave up could not tell how it had ended.
type Store interface {
	// Create adds a game at version 0, unless there are most already. That state is also kept as the origin of its log.
	Create(ctx context.Context, g Game, state []byte, most int) error
	// Append writes an entry and the state that it led to. It returns ErrConflict
	// unless the game is at the version before the entry's, and its retry key is unused.
	Append(ctx context.Context, id string, e *Entry, state []byte) error
	// Delete removes a game with its log, if there is one.
	Delete(ctx context.Context, id string) error

	// Game finds a game.
	Game(ctx context.Context, id string) (Game, error)
	// State returns a game's latest state.
	State(ctx context.Context, id string) (version int64, state []byte, err error)
	// Version returns the number of entries in a game's log.
	Version(ctx context.Context, id string) (int64, error)
	// Retried finds the entry that one side sent with that key.
	Retried(ctx context.Context, id string, role event.Visibility, key string) (*Entry, error)
	// Updates returns a page of the updates that follow a version, in order and within a number of bytes.
	// An update that is larger than that has a page to itself, with no data.
	Updates(ctx context.Context, id string, role event.Visibility, after int64, bytes int) ([]Update, error)
	// LargeUpdate returns the data of one update, whatever its size.
	LargeUpdate(ctx context.Context, id string, role event.Visibility, version int64) ([]byte, error)

	// Check returns an error unless the store can be read and written.
	Check(ctx context.Context) error
	// Close finishes the write that is under way.
	Close() error
}

// A Game is what never changes about a game.
type Game struct {
	ID                      string
	RefereeHash, PlayerHash []byte // of the tokens
	RefereeAbsent           bool
}

// An Entry is an accepted command, with what each side was told of it.
type Entry struct {
	Version                int64
	Role                   event.Visibility // who sent it
	RetryKey               string
	Command                []byte
	ForReferee, ForPlayers []byte
}

// For returns what one side was told.
func (e *Entry) For(role event.Visibility) []byte {
	if role == event.Referee {
		return e.ForReferee
	}
	return e.ForPlayers
}

// An Update is what one side was told of a command.
type Update struct {
	Version int64
	Size    int
	Data    []byte // nil if it is too large for a page
}

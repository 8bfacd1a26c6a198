package store

import (
	"database/sql"
	"errors"

	"github.com/osr/osr/engine/event"
)

// ErrNotFound means that there is no such game, or no such entry in its log.
var ErrNotFound = sql.ErrNoRows

// ErrFull means that there is no room for another game.
var ErrFull = errors.New("there are too many games")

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

// Create adds a game at version 0, unless there are most already. That state is also kept as the origin of its log.
func (s *Store) Create(g Game, state []byte, most int) error {
	return s.writeSized(2*len(state), func(tx *sql.Tx) error {
		var count int
		if err := tx.QueryRow("SELECT count(*) FROM games").Scan(&count); err != nil {
			return err
		} else if count >= most {
			return ErrFull
		}
		_, err := tx.Exec("INSERT INTO games VALUES (?, ?, ?, ?, ?)", g.ID, g.RefereeHash, g.PlayerHash, g.RefereeAbsent, state)
		if err == nil {
			_, err = tx.Exec("INSERT INTO states VALUES (?, 0, ?)", g.ID, state)
		}
		return err
	})
}

// Append writes an entry and the state that it led to, both or neither. It fails
// if the log has that version already.
func (s *Store) Append(id string, e *Entry, state []byte) error {
	return s.writeSized(len(e.Command)+len(e.ForReferee)+len(e.ForPlayers)+len(state), func(tx *sql.Tx) error {
		_, err := tx.Exec("INSERT INTO log VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?)", id, e.Version, string(e.Role), e.RetryKey, e.Command, e.ForReferee, e.ForPlayers)
		if err == nil {
			_, err = tx.Exec("UPDATE states SET version = ?, state = ? WHERE game = ?", e.Version, state, id)
		}
		return err
	})
}

// Delete removes a game with its log.
func (s *Store) Delete(id string) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM games WHERE id = ?", id)
		return err
	})
}

// Game finds a game.
func (s *Store) Game(id string) (Game, error) {
	g := Game{ID: id}
	err := s.reader.QueryRow("SELECT referee_hash, player_hash, referee_absent FROM games WHERE id = ?", id).Scan(&g.RefereeHash, &g.PlayerHash, &g.RefereeAbsent)
	return g, err
}

// State returns a game's latest state.
func (s *Store) State(id string) (version int64, state []byte, err error) {
	err = s.reader.QueryRow("SELECT version, state FROM states WHERE game = ?", id).Scan(&version, &state)
	return version, state, err
}

// Version returns the number of entries in a game's log.
func (s *Store) Version(id string) (version int64, err error) {
	err = s.reader.QueryRow("SELECT version FROM states WHERE game = ?", id).Scan(&version)
	return version, err
}

// Retried finds the entry that one side sent with that key.
func (s *Store) Retried(id string, role event.Visibility, key string) (*Entry, error) {
	const query = "SELECT version, command, for_referee, for_players FROM log WHERE game = ? AND role = ? AND retry_key = ?"
	e := &Entry{Role: role, RetryKey: key}
	return e, s.reader.QueryRow(query, id, string(role), key).Scan(&e.Version, &e.Command, &e.ForReferee, &e.ForPlayers)
}

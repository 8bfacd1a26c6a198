package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/osr/osr/engine/event"
)

func (s *sqlite) Create(ctx context.Context, g Game, state []byte, most int) error {
	return s.writeSized(ctx, 2*len(state), func(tx *sql.Tx) error {
		var count int
		if err := tx.QueryRow("SELECT count(*) FROM games").Scan(&count); err != nil {
			return err
		} else if count >= most {
			return ErrFull
		}
		const insert = "INSERT INTO games VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
		err := wonRace(tx.Exec(insert, g.ID, g.RefereeHash, g.PlayerHash, g.RefereeAbsent, state))
		if err == nil {
			_, err = tx.Exec("INSERT INTO states VALUES (?, 0, ?)", g.ID, state)
		}
		return err
	})
}

func (s *sqlite) Append(ctx context.Context, id string, e *Entry, state []byte) error {
	return s.writeSized(ctx, len(e.Command)+len(e.ForReferee)+len(e.ForPlayers)+len(state), func(tx *sql.Tx) error {
		var version int64
		if err := tx.QueryRow(selectVersion, id).Scan(&version); err != nil {
			return found(err)
		} else if version != e.Version-1 {
			return ErrConflict
		}
		const insert = "INSERT INTO log VALUES (?, ?, ?, nullif(?, ''), ?, ?, ?) ON CONFLICT DO NOTHING"
		err := wonRace(tx.Exec(insert, id, e.Version, string(e.Role), e.RetryKey, e.Command, e.ForReferee, e.ForPlayers))
		if err == nil {
			_, err = tx.Exec("UPDATE states SET version = ?, state = ? WHERE game = ?", e.Version, state, id)
		}
		return err
	})
}

func (s *sqlite) Delete(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM games WHERE id = ?", id)
		return err
	})
}

func (s *sqlite) Game(ctx context.Context, id string) (Game, error) {
	const query = "SELECT referee_hash, player_hash, referee_absent FROM games WHERE id = ?"
	g := Game{ID: id}
	err := s.reader.QueryRowContext(ctx, query, id).Scan(&g.RefereeHash, &g.PlayerHash, &g.RefereeAbsent)
	return g, found(err)
}

func (s *sqlite) State(ctx context.Context, id string) (version int64, state []byte, err error) {
	err = s.reader.QueryRowContext(ctx, "SELECT version, state FROM states WHERE game = ?", id).Scan(&version, &state)
	return version, state, found(err)
}

const selectVersion = "SELECT version FROM states WHERE game = ?"

func (s *sqlite) Version(ctx context.Context, id string) (version int64, err error) {
	err = s.reader.QueryRowContext(ctx, selectVersion, id).Scan(&version)
	return version, found(err)
}

func (s *sqlite) Retried(ctx context.Context, id string, role event.Visibility, key string) (*Entry, error) {
	const query = "SELECT version, command, for_referee, for_players FROM log WHERE game = ? AND role = ? AND retry_key = ?"
	e := &Entry{Role: role, RetryKey: key}
	return e, found(s.reader.QueryRowContext(ctx, query, id, string(role), key).Scan(&e.Version, &e.Command, &e.ForReferee, &e.ForPlayers))
}

// found turns a missing row into [ErrNotFound].
func found(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// wonRace turns an insert that gave way to an earlier row into [ErrConflict].
func wonRace(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	inserted, err := result.RowsAffected()
	if err == nil && inserted == 0 {
		return ErrConflict
	}
	return err
}

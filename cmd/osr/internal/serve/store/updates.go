package store

import (
	"errors"
	"fmt"

	"github.com/osr/osr/engine/event"
)

// An Update is what one side was told of a command.
type Update struct {
	Version int64
	Size    int
	Data    []byte // nil if it is too large for a page
}

func columnFor(role event.Visibility) string {
	if role == event.Referee {
		return "for_referee"
	}
	return "for_players"
}

// Updates returns a page of the updates that follow a version, in order and within a number of bytes.
// An update that is larger than that has a page to itself, with no data: see [Store.LargeUpdate].
func (s *Store) Updates(id string, role event.Visibility, after int64, bytes int) (page []Update, err error) {
	const query = `SELECT version, length(%[1]s), CASE WHEN length(%[1]s) <= ? THEN %[1]s END
		FROM log WHERE game = ? AND version > ? ORDER BY version`
	rows, err := s.reader.Query(fmt.Sprintf(query, columnFor(role)), bytes, id, after)
	if err != nil {
		return nil, err
	}
	for err == nil && bytes > 0 && rows.Next() {
		var u Update
		err = rows.Scan(&u.Version, &u.Size, &u.Data)
		if bytes -= u.Size; bytes >= 0 || page == nil {
			page = append(page, u)
		}
	}
	return page, errors.Join(err, rows.Err(), rows.Close())
}

// LargeUpdate returns the data of one update, whatever its size.
func (s *Store) LargeUpdate(id string, role event.Visibility, version int64) (data []byte, err error) {
	err = s.reader.QueryRow("SELECT "+columnFor(role)+" FROM log WHERE game = ? AND version = ?", id, version).Scan(&data)
	return data, err
}

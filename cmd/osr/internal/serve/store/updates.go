package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/osr/osr/engine/event"
)

func columnFor(role event.Visibility) string {
	if role == event.Referee {
		return "for_referee"
	}
	return "for_players"
}

func (s *sqlite) Updates(ctx context.Context, id string, role event.Visibility, after int64, bytes int) (page []Update, err error) {
	const query = `SELECT version, length(%[1]s), CASE WHEN length(%[1]s) <= ? THEN %[1]s END
		FROM log WHERE game = ? AND version > ? ORDER BY version`
	rows, err := s.reader.QueryContext(ctx, fmt.Sprintf(query, columnFor(role)), bytes, id, after)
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

func (s *sqlite) LargeUpdate(ctx context.Context, id string, role event.Visibility, version int64) (data []byte, err error) {
	query := "SELECT " + columnFor(role) + " FROM log WHERE game = ? AND version = ?"
	err = s.reader.QueryRowContext(ctx, query, id, version).Scan(&data)
	return data, found(err)
}

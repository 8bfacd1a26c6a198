package store

import (
	"context"
	"database/sql"
	"errors"
)

// maxBatch bounds how long a write waits for those that share its transaction.
const maxBatch = 64

type write struct {
	apply func(*sql.Tx) error
	done  chan error
}

// write returns when the change is on disk, or has been rolled back.
func (s *sqlite) write(ctx context.Context, apply func(*sql.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w := write{apply, make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.done
	case <-ctx.Done():
		return ctx.Err()
	case <-s.stopped:
		return errors.New("the database is closed")
	}
}

// writeBatches commits together the writes that are waiting, so that they share one sync of the disk.
func (s *sqlite) writeBatches() {
	for {
		select {
		case <-s.stopped:
			return
		case first := <-s.writes:
			batch := s.gather(first)
			err := s.commit(batch...)
			for _, w := range batch {
				if err != nil && len(batch) > 1 {
					w.done <- s.commit(w) // one game's fault must not fail another's command
				} else {
					w.done <- err
				}
			}
		}
	}
}

func (s *sqlite) gather(batch ...write) []write {
	for len(batch) < maxBatch {
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (s *sqlite) commit(batch ...write) error {
	tx, err := s.writer.Begin()
	if err != nil {
		return err
	}
	for _, w := range batch {
		if err := w.apply(tx); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// probeBytes is more than a usual command writes, so that the last crumbs of a disk do not pass for room.
	probeBytes = 64 << 10
	// probeLasts is how long a good probe is trusted, so that asking often does not wear the disk.
	probeLasts = 100 * time.Millisecond
)

type health struct {
	mu     sync.Mutex
	passed time.Time
	// failed is the size of the latest write that failed, until a probe of that size passes.
	failed atomic.Int64
}

func (s *sqlite) Check(ctx context.Context) error {
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	failed := s.health.failed.Load()
	if failed == 0 && time.Since(s.health.passed) < probeLasts {
		return nil
	}
	if now, err := os.Stat(s.path); err != nil || !os.SameFile(now, s.file) {
		return fmt.Errorf("%s has been removed or replaced", s.path)
	}
	var anyGame bool
	if err := s.reader.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM games)").Scan(&anyGame); err != nil {
		return err
	}
	err := s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec("CREATE TABLE IF NOT EXISTS probe (data BLOB)")
		if err == nil {
			_, err = tx.Exec("REPLACE INTO probe (rowid, data) VALUES (1, randomblob(?))", probeBytes+failed)
		}
		return err
	})
	if err == nil {
		s.health.passed = time.Now()
		s.health.failed.CompareAndSwap(failed, 0)
	}
	return err
}

// writeSized is [sqlite.write] for a change of about that many bytes. If it fails, Check wants room for them.
func (s *sqlite) writeSized(ctx context.Context, bytes int, apply func(*sql.Tx) error) error {
	err := s.write(ctx, apply)
	refused := errors.Is(err, ErrConflict) || errors.Is(err, ErrNotFound) || errors.Is(err, ErrFull) || errors.Is(err, ctx.Err())
	if err != nil && !refused {
		s.health.failed.Store(int64(bytes))
	}
	return err
}

package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

const applicationID = 0x6f737264 // "osrd"

// Each migration ends by setting user_version to its number, which is how every earlier release knows to refuse the file.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings a database up to date. It writes nothing to one that is not ours, or that a later release has migrated.
func migrate(ctx context.Context, db *sql.DB, files fs.FS) error {
	files, err := fs.Sub(files, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	latest := sources[len(sources)-1].Version
	var application, version, tables int64
	err = db.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return err
	case application == 0 && version == 0 && tables == 0:
		_, err = db.ExecContext(ctx, fmt.Sprintf("PRAGMA application_id = %d", applicationID))
	case application != applicationID:
		return errors.New("this is not a database of osr games")
	case version > latest:
		return fmt.Errorf("this database has schema version %d, and this osr reads up to %d; upgrade osr", version, latest)
	}
	if err == nil {
		_, err = db.ExecContext(ctx, "PRAGMA journal_mode = WAL")
	}
	if err == nil && version < latest {
		_, err = provider.Up(ctx)
	}
	return err
}

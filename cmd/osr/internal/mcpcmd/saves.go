package mcpcmd

import (
	"fmt"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/savefile"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// checkSaves claims the file of --save. A client starts the server again and again with
// the same flags, so the file may hold a game: any, or with --load a later state of that one.
func (t *table) checkSaves() (err error) {
	var first session.Saved
	if t.flags.LoadPath != "" {
		if first, err = savefile.Read(t.flags.LoadPath); err != nil {
			return err
		}
	}
	if err = t.flags.Claim(); err != nil || !t.hasSaved() {
		return err
	}
	held, err := savefile.Read(t.flags.SavePath)
	if err == nil && (first.Seed == nil || *first.Seed == *held.Seed && first.AdventureID == held.AdventureID) {
		return nil
	}
	if t.disposable = t.flags.Force; !t.disposable {
		return t.flags.ErrOccupied()
	}
	return nil
}

func (t *table) hasSaved() bool {
	return t.flags.File != nil && t.flags.File.Occupied() && !t.disposable
}

// saveNew writes a game that has just been started. Only the operator can have another destroyed.
func (t *table) saveNew(game *session.Session) (notes []string, err error) {
	if t.hasSaved() && !t.flags.Force {
		path, err := t.flags.File.SetAside()
		if err != nil {
			return nil, err
		}
		cli.Printf(t.log, "osr: the game that was given up is kept in %s\n", path)
		notes = []string{"The game that was given up is kept in another file."}
	}
	t.flags.Stalled, t.disposable = nil, false
	return notes, t.flags.Save(game)
}

func (t *table) reopen(path string) (*session.Session, []string, error) {
	game, notices, err := t.flags.Resume(path, t.log, t.options...)
	if err != nil {
		return nil, nil, err
	}
	if q := game.Question(); q != nil && q.For == event.Referee && !t.referee() { // nobody here could answer it
		_, err = game.Do(crawl.Answer{Choice: q.Default})
	}
	if err == nil {
		t.disposable, err = false, t.flags.Save(game)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return game, notices, nil
}

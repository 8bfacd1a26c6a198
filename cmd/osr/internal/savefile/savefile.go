// Package savefile opens, locks and writes the save files of every subcommand.
package savefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/session"
)

const (
	maxSave  = 1 << 30
	maxPiped = 64 << 20 // a pipe's size is not known until it has been read
	// smallSave is the size up to which writing the whole save costs about as much as adding to it.
	smallSave = 256 << 10
)

// ErrInUse means that another process is playing the game.
var ErrInUse = errors.New("another osr is playing this game; quit that one first")

// Read returns a save. It needs no lock, since a file always holds a whole game.
func Read(path string) (session.Saved, error) {
	limit := int64(maxSave)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		limit = maxPiped
	}
	data, err := pack.ReadFile(path, limit)
	if err != nil {
		return session.Saved{}, err
	}
	saved, err := session.Inspect(data)
	if err != nil {
		return saved, fmt.Errorf("%s: %w", path, err)
	}
	return saved, nil
}

// A File is a save file that this process alone may write.
type File struct {
	Path string // as the user gave it

	real string // behind any link
	lock *flock.Flock

	game           *session.Session // that was written last
	mark           session.Bookmark
	size, appended int
}

// Claim locks a path until Close, or until the process ends. It fails at once if the path cannot be written.
func Claim(path string) (*File, error) {
	f := &File{Path: path, real: path}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		f.real = real
	} else if target, err := os.Readlink(path); err == nil {
		return nil, fmt.Errorf("%s is a link to %s, which is not there", path, target)
	}
	if info, err := os.Stat(f.real); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", path)
	} else if err == nil && info.Mode().Perm()&0o222 == 0 {
		return nil, fmt.Errorf("%s is read-only", path)
	}
	// The save itself is replaced as it is written, so the lock is on a file beside it.
	lockPath := filepath.Join(filepath.Dir(f.real), "."+filepath.Base(f.real)+".lock")
	for {
		f.lock = flock.New(lockPath)
		switch locked, err := f.lock.TryLock(); {
		case err != nil:
			return nil, fmt.Errorf("cannot write %s: %s", path, pack.Cause(err))
		case !locked:
			return nil, fmt.Errorf("%s: %w", path, ErrInUse)
		}
		// The last holder may have removed the file between its opening and its locking.
		held, errHeld := f.lock.Stat()
		if named, err := os.Stat(lockPath); errHeld != nil || err == nil && os.SameFile(held, named) {
			return f, nil
		}
		_ = f.lock.Unlock() // it guards nothing
	}
}

// ClaimNew claims the first of STEM1.json, STEM2.json and so on that is free.
func ClaimNew(stem string) (*File, error) {
	for number := 1; ; number++ {
		path := stem + strconv.Itoa(number) + ".json"
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		f, err := Claim(path)
		if err == nil && f.Occupied() {
			err = errors.Join(ErrInUse, f.Close())
		}
		if !errors.Is(err, ErrInUse) {
			return f, err
		}
	}
}

// Occupied reports whether the file holds anything that writing would lose.
func (f *File) Occupied() bool {
	info, err := os.Stat(f.real)
	return !errors.Is(err, fs.ErrNotExist) && (err != nil || info.Size() > 0)
}

// Same reports whether two paths name one file.
func Same(a, b string) bool {
	first, _ := os.Stat(a) // a missing file is like no other
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// SetAside moves what the file holds to a new one beside it, and returns its path.
func (f *File) SetAside() (string, error) {
	if err := f.compact(); err != nil {
		return "", err
	}
	aside, err := ClaimNew(strings.TrimSuffix(f.real, filepath.Ext(f.real)) + ".old")
	if err != nil {
		return "", err
	}
	f.game = nil
	return aside.Path, errors.Join(os.Rename(f.real, aside.real), aside.Close())
}

// Write brings the file up to date with a game, and returns once that is on the
// disk. A long game is added to, and written whole only when that has doubled it.
func (f *File) Write(game *session.Session) error {
	if game != f.game || f.size <= smallSave || f.appended >= f.size {
		return f.writeWhole(game)
	}
	update, err := game.SaveSince(f.mark)
	if err == nil {
		err = appendTo(f.real, update, int64(f.size+f.appended))
	}
	if err != nil {
		return f.writeWhole(game) // the file may end in half an update, or be gone
	}
	f.mark, f.appended = game.Bookmark(), f.appended+len(update)
	return nil
}

func (f *File) writeWhole(game *session.Session) error {
	f.game = nil
	data, err := game.Save()
	if err == nil {
		err = session.WriteFile(f.real, data)
	}
	if err == nil {
		f.game, f.mark, f.size, f.appended = game, game.Bookmark(), len(data), 0
	}
	return err
}

func appendTo(path string, data []byte, size int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	if info, err := file.Stat(); err != nil || info.Size() != size {
		return errors.Join(errors.New("the file is not as it was left"), file.Close())
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// compact leaves one JSON document in the file.
func (f *File) compact() error {
	if f.game == nil || f.appended == 0 {
		return nil
	}
	return f.writeWhole(f.game)
}

// Close compacts the save and releases it. It does nothing to a nil File.
func (f *File) Close() error {
	if f == nil {
		return nil
	}
	err := f.compact()
	removed := os.Remove(f.lock.Path()) == nil
	err = errors.Join(err, f.lock.Unlock())
	if !removed {
		_ = os.Remove(f.lock.Path()) // Windows removes only a file that nobody has open
	}
	return err
}

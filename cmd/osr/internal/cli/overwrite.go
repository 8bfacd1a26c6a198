package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/osr/osr/engine/session"
)

// CheckOverwrite returns an error if path holds anything but a save that this
// release can read, since writing there would lose it.
func CheckOverwrite(path string) error {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return nil
	} else if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", path)
	}
	data, err := os.ReadFile(path)
	if err == nil {
		_, err = session.Inspect(data)
	}
	if err != nil {
		return fmt.Errorf("%s will not be overwritten: %w", path, err)
	}
	return nil
}

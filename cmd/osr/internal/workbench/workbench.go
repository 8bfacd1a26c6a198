// Package workbench holds the commands with which a pack is made: new, try and pack.
package workbench

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/pack"
)

func init() { cli.Register(newCommand, tryCommand, packCommand) }

const manifest = "pack.toml"

var errNoPack = &content.Problem{Message: "there is no pack here", Suggestion: "go to its folder, name it with --pack, or start one with osr new pack NAME"}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return !errors.Is(err, fs.ErrNotExist)
}

// A folder is a pack that can be written to.
type folder struct {
	*pack.Pack
	dir string
}

// openFolder opens the pack in dir, or for no dir the enclosing one.
func openFolder(dir string) (folder, error) {
	if dir == "" {
		if dir = cli.EnclosingPack(); dir == "" {
			return folder{}, errNoPack
		}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return folder{}, &content.Problem{File: dir, Message: "cannot open this as a folder: " + pack.Cause(err)}
	}
	p, err := pack.Open(os.DirFS(dir), filepath.ToSlash(dir), true)
	if err != nil {
		return folder{}, err
	}
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), manifest) {
			return folder{p, dir}, nil
		}
	}
	return folder{}, &content.Problem{File: dir, Message: "the pack is inside this folder", Suggestion: "name the folder that holds " + manifest}
}

// create writes a file that must not exist yet.
func create(name string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(name), 0o755)
	var file *os.File
	if err == nil {
		file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	}
	if err == nil {
		_, err = file.Write(data)
		err = errors.Join(err, file.Close())
	}
	return cannotWrite(name, err)
}

func cannotWrite(name string, err error) error {
	if err == nil {
		return nil
	}
	return &content.Problem{File: name, Message: "cannot write this: " + pack.Cause(err)}
}

package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/home"
)

// An Installed plugin is a program that the user trusts, as long as it does not change.
type Installed struct {
	Name     string `json:"name"`
	Version  string `json:"version"`
	Path     string `json:"path"`
	Checksum string `json:"sha256"`
}

// A Registry is the folder that records the installed plugins, in a file each.
type Registry string

// UserRegistry returns the user's own: plugins in $OSR_HOME, or else in osr's configuration folder.
func UserRegistry() (Registry, error) {
	dir, err := home.Dir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to record plugins; set OSR_HOME: %w", err)
	}
	return Registry(filepath.Join(dir, "plugins")), nil
}

func (r Registry) file(name string) string { return filepath.Join(string(r), name+".json") }

// List returns the installed plugins, by name.
func (r Registry) List() ([]Installed, error) {
	files, err := os.ReadDir(string(r))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	list := []Installed{}
	for _, file := range files {
		name, isRecord := strings.CutSuffix(file.Name(), ".json")
		if !isRecord || strings.HasPrefix(name, ".") {
			continue
		}
		data, err := os.ReadFile(r.file(name))
		if err != nil {
			return nil, err
		}
		var one Installed
		if json.Unmarshal(data, &one) != nil || one.Name != name || one.Path == "" || one.Checksum == "" {
			return nil, fmt.Errorf("%s is damaged; delete it, and install the plugin again", r.file(name))
		}
		list = append(list, one)
	}
	return list, nil
}

// Add records a plugin, in place of any with the same name or the same program.
func (r Registry) Add(plugin Installed) error {
	if !filepath.IsLocal(plugin.Name) || filepath.Base(plugin.Name) != plugin.Name {
		return fmt.Errorf("%q cannot be the name of a plugin", plugin.Name)
	}
	list, err := r.List()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(r), 0o700); err != nil {
		return err
	}
	data, _ := json.MarshalIndent(plugin, "", "  ") // it is only text
	if err := session.WriteFile(r.file(plugin.Name), append(data, '\n')); err != nil {
		return err
	}
	for _, other := range list {
		if other.Path == plugin.Path && other.Name != plugin.Name {
			err = errors.Join(err, os.Remove(r.file(other.Name)))
		}
	}
	return err
}

// Remove forgets a plugin, and leaves its program where it is.
func (r Registry) Remove(name string) error {
	list, err := r.List()
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(list, func(one Installed) bool { return one.Name == name }) {
		return fmt.Errorf("no plugin called %q is installed", name)
	}
	return os.Remove(r.file(name))
}

// Start starts the installed plugin with that name, or else the program at that
// path. Either way, an installed program that has changed is refused.
func (r Registry) Start(nameOrPath string, options Options) (*Plugin, error) {
	list, err := r.List()
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(list, func(one Installed) bool { return one.Name == nameOrPath }); i >= 0 {
		options.Checksum = list[i].Checksum
		return Start(list[i].Path, options)
	}
	program, err := os.Stat(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("plugin %s: there is no such file, and no installed plugin has that name", nameOrPath)
	}
	for _, one := range list {
		if installed, err := os.Stat(one.Path); err == nil && os.SameFile(program, installed) {
			options.Checksum = one.Checksum
		}
	}
	return Start(nameOrPath, options)
}

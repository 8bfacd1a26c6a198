package shape

import "github.com/osr/osr/internal/tree"

// ReadTOML reads a TOML file for binding. It refuses, each at its place, the values that no key takes.
func ReadTOML(file *tree.File) (*tree.Node, error) {
	n, err := tree.ParseTOML(file)
	if err == nil {
		err = n.Unusables().Err()
	}
	if err != nil {
		return nil, err
	}
	return n, nil
}

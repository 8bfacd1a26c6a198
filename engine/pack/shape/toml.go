package shape

import "github.com/osr/osr/engine/pack/tree"

// ReadTOML reads a TOML file for binding. It refuses, each at its place, the values that no key takes.
func ReadTOML(file *tree.File) (*tree.Node, error) { return Usable(tree.ParseTOML(file)) }

// Usable passes on the result of reading TOML, unless it holds a value that no key takes.
func Usable(n *tree.Node, err error) (*tree.Node, error) {
	if err == nil {
		err = n.Unusables().Err()
	}
	if err != nil {
		return nil, err
	}
	return n, nil
}

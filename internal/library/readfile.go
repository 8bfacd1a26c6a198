package library

import (
	"fmt"
	"io"
	"os"

	"github.com/osr/osr/internal/tree"
)

// ReadFile reads a file of at most limit bytes. Its error is a [tree.Problem].
func ReadFile(name string, limit int64) ([]byte, error) {
	tooLarge := &tree.Problem{File: name, Message: fmt.Sprintf("this is over the limit of %d MB", limit>>20)}
	if info, err := os.Stat(name); err == nil && info.Size() > limit {
		return nil, tooLarge
	}
	var data []byte
	file, err := os.Open(name)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, limit+1))
		_ = file.Close() // it was only read
	}
	switch {
	case err != nil:
		return nil, &tree.Problem{File: name, Message: "cannot read this: " + Cause(err)}
	case int64(len(data)) > limit:
		return nil, tooLarge
	}
	return data, nil
}

package pack

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// ReadFile reads a file of at most limit bytes. Its error is a [tree.Problem].
func ReadFile(name string, limit int64) ([]byte, error) {
	tooLarge := &tree.Problem{File: name, Message: fmt.Sprintf("this is over the limit of %d MB", limit>>20)}
	switch info, err := os.Stat(name); {
	case err != nil, info.IsDir(): // reading it gives the cause
	case info.Size() > limit:
		return nil, tooLarge
	case !info.Mode().IsRegular() && (info.Mode().Type() != fs.ModeNamedPipe || !inherited(name)):
		return nil, &tree.Problem{File: name, Message: "this is a device or a pipe, not a plain file"}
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

// inherited reports whether a name is that of a pipe which the shell has opened, as for <(command).
// To open any other pipe may be to wait for ever.
func inherited(name string) bool {
	return name == "/dev/stdin" || strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/self/fd/")
}

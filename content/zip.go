package content

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/osr/osr/engine/pack"
)

// maxNameBytes bounds a path in a zip.
const maxNameBytes = 1000

// unzip opens a zip. Nothing in it is ever written to disk.
func unzip(label string, data []byte) (fs.FS, error) {
	tooMany := &Problem{File: label, Message: fmt.Sprintf("a pack can hold at most %d files and folders", pack.MaxFiles)}
	const entrySignature = "PK\x01\x02"
	if bytes.Count(data, []byte(entrySignature)) > 2*pack.MaxFiles { // the reader keeps every entry in memory
		return nil, tooMany
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, &Problem{File: label, Message: "a pack is a folder or a zip, and this is neither", Suggestion: "name the folder that holds pack.toml"}
	}
	folders := 0
	for _, file := range archive.File {
		file.Name = strings.ReplaceAll(file.Name, `\`, "/") // as PowerShell writes them
		if len(file.Name) > maxNameBytes {
			return nil, &Problem{File: label, Message: fmt.Sprintf("the name %.40q… is longer than %d bytes", file.Name, maxNameBytes)}
		}
		parts := strings.Split(file.Name, "/")
		if slices.Contains(parts, "..") || len(parts) > 1 && (parts[0] == "" || strings.HasSuffix(parts[0], ":")) {
			return nil, &Problem{File: label, Message: fmt.Sprintf("the name %.200q leads outside the pack", file.Name)}
		}
		if folders += len(parts) - 1; folders > 10*pack.MaxFiles { // and every folder on the way to one
			return nil, tooMany
		}
	}
	return archive, nil
}

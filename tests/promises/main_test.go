package promises_test

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"github.com/osr/osr/content"
)

const module = "github.com/osr/osr"

// The pack is embedded because this program also runs as a plugin, in another folder.
//
//go:embed testdata/heirloom
var heirloomFiles embed.FS

var (
	heirloom = must(content.Load(must(fs.Sub(heirloomFiles, "testdata/heirloom"))))
	bin      string // the folder that holds osr
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMain(m *testing.M) {
	m.Run()
	if bin != "" {
		_ = os.RemoveAll(bin) // it is only a temporary folder
	}
}

// osr builds the program once, and returns its path.
var osr = sync.OnceValue(func() string {
	bin = must(os.MkdirTemp("", "promises"))
	if output, err := exec.Command("go", "build", "-o", bin, module+"/cmd/osr").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	return must(filepath.Glob(filepath.Join(bin, "osr*")))[0]
})

func decode(data []byte) (object map[string]any) {
	if err := json.Unmarshal(data, &object); err != nil {
		panic(fmt.Sprintf("%v: %s", err, data))
	}
	return object
}

// lost lists the places where is lacks or differs from what was there. It may have more keys.
func lost(path string, was, is any) (losses []string) {
	switch was := was.(type) {
	case map[string]any:
		if is, ok := is.(map[string]any); ok {
			for key, value := range was {
				losses = append(losses, lost(path+"."+key, value, is[key])...)
			}
			return losses
		}
	case []any:
		if is, ok := is.([]any); ok && len(is) == len(was) {
			for i := range was {
				losses = append(losses, lost(fmt.Sprintf("%s.%d", path, i), was[i], is[i])...)
			}
			return losses
		}
	}
	if reflect.DeepEqual(was, is) {
		return nil
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", path, was, is)}
}

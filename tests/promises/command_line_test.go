package promises_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestCommandLines(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(osr()))
			env.Setenv("OSR_HOME", filepath.Join(env.WorkDir, "home"))
			return os.CopyFS(filepath.Join(env.WorkDir, "heirloom"), os.DirFS("testdata/heirloom"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// keys checks the JSON that the last command printed. See wantKeys.
			"keys": func(script *testscript.TestScript, _ bool, keys []string) {
				wantKeys(t, script.Name(), decode([]byte(script.ReadFile("stdout"))), strings.Join(keys, " "))
			},
		},
	})
}

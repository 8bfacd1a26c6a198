package cli

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyASaveOrNothingMayBeOverwritten(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.json")
	if missing, folder := CheckOverwrite(path), CheckOverwrite(dir); missing != nil || folder == nil {
		t.Errorf("a missing file gives %v, and a folder %v", missing, folder)
	}
	for text, allowed := range map[string]bool{
		"": true,
		`{"kind":"osr-save","format_version":1,"seed":"1","party":[{}],"state":{}}`: true,
		`{"kind":"osr-save","format_version":99}`:                                   false,
		`{"kind":"osr-save","format_`:                                               false,
		"my notes":                                                                  false,
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := CheckOverwrite(path); (err == nil) != allowed {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

package mistakes_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"maps"
	"path"
	"strings"
	"testing"
	"unicode/utf16"
)

var clean = files{
	"pack.toml": "name = \"fen\"\n",
	"monsters/bog_imp.toml": `name = "Lutin des Marais"
description = """
It’s “mostly” harmless,
says the curé."""
ac = 6
hd = 3
attacks = "bite (1d6)"
`,
	"rules/keen.lua": `return osr.rule {
  description = [[Every blow
tells.]],
  before = { damage = function(_, roll) roll:modify(2) end },
}
`,
}

func onWindows(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }

func inUTF16(text string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(onWindows(text)))) // numbers always encode
	return string(data)
}

func same(text string) string { return text }

func (f files) changed(rename, rewrite func(string) string) files {
	changed := files{}
	for name, text := range f {
		changed[rename(name)] = rewrite(text)
	}
	return changed
}

func (f files) under(dir string) files {
	return f.changed(func(name string) string { return path.Join(dir, name) }, same)
}

func (f files) with(more files) files {
	joined := maps.Clone(f)
	maps.Copy(joined, more)
	return joined
}

func (f files) zipped(t *testing.T) files {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range f {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return files{"fen.zip": data.String()}
}

// fight returns the report of some seeded battles that both entries of the pack take part in.
func fight(t *testing.T, onDisk files, pack string) string {
	t.Helper()
	dir := t.TempDir()
	onDisk.write(t, dir)
	if printed, status := osr(t, dir, "check", pack); status != 0 {
		t.Fatalf("osr check failed:\n%s", printed)
	}
	printed, status := osr(t, dir, "sim", "--vs", "bog_imp:3", "--trials", "30", "--seed", "1", "--json", "--pack", pack)
	if status != 0 {
		t.Fatalf("osr sim failed:\n%s", printed)
	}
	return printed
}

func TestAPackPlaysTheSameHoweverItWasSaved(t *testing.T) {
	const resourceFork = "\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xff"
	litter := files{
		".DS_Store": resourceFork, "monsters/._bog_imp.toml": resourceFork, "monsters/Thumbs.db": "\xd0\xcf", "desktop.ini": "[.ShellClassInfo]",
		"monsters/~$bog_imp.toml": "\x00", "monsters/bog_imp.toml~": "ac =", "notes.txt": "ideas",
	}
	fromAMac := clean.with(litter).under("Fen pack").with(files{"__MACOSX/Fen pack/._pack.toml": resourceFork, ".DS_Store": resourceFork})
	backslashes := strings.NewReplacer("/", `\`).Replace
	const awkward = "Mes données/Jeux de rôle (B⁄X)/fen [v2]"

	want := fight(t, clean.under("fen"), "fen")
	if without := clean.with(files{"rules/keen.lua": "return osr.rule {}"}); fight(t, without.under("fen"), "fen") == want {
		t.Fatal("the report does not depend on the pack's Lua")
	}
	for name, c := range map[string]struct {
		onDisk files
		pack   string
	}{
		"with a BOM and CRLF":          {clean.changed(same, onWindows).under("fen"), "fen"},
		"in UTF-16":                    {clean.changed(same, inUTF16).under("fen"), "fen"},
		"with names in capitals":       {clean.changed(strings.ToUpper, same).under("fen"), "fen"},
		"among litter":                 {clean.with(litter).under("fen"), "fen/"},
		"under spaces and accents":     {clean.under(awkward), awkward},
		"unzipped inside a folder":     {fromAMac.under("fen"), "fen"},
		"zipped":                       {clean.zipped(t), "fen.zip"},
		"zipped on a Mac":              {fromAMac.zipped(t).under(awkward), awkward + "/fen.zip"},
		"zipped with backslashes":      {clean.under("fen").changed(backslashes, onWindows).zipped(t), "fen.zip"},
		"zipped with accents":          {clean.under("Marécage").zipped(t), "fen.zip"},
		"zipped beside Windows litter": {clean.under("fen").with(files{"Thumbs.db": "\xd0\xcf", "README.txt": "Enjoy."}).zipped(t), "fen.zip"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := fight(t, c.onDisk, c.pack); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestAFileInAWindowsCodePageIsNamed(t *testing.T) {
	printed, status := check(t, files{"monsters/imp.toml": "ac = 6\nhd = 1\nname = \"Cur\xe9\"\n"})
	if status != 1 || !strings.HasPrefix(printed, "fen/monsters/imp.toml:3:12: this file is not UTF-8 text") {
		t.Errorf("got status %d and\n%s", status, printed)
	}
}

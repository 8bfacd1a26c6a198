package mistakes_test

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"
)

const view = `{"query": "view", "as": "referee"}` + "\n"

// A reader is one way to hand osr a file. FILE stands for its name, and without one it is the standard input.
type reader struct{ name, command, text string }

func readers(t *testing.T) map[string]reader {
	t.Helper()
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	const commands = `{"command_type": "add_journal_entry", "text": "Vu le curé."}` + "\n" + view
	save := filepath.Join(t.TempDir(), "save.json")
	if printed, ok := (reader{command: "run --seed 1 --save FILE"}).run(t, save, commands); !ok {
		t.Fatal(printed)
	}
	return map[string]reader{
		"commands":     {"", "run --seed 1", commands},
		"typed play":   {"", "play --plain --seed 1 --party starter/novices", "e\n1\n"},
		"save":         {"save.json", "run --load FILE", read(save)},
		"JSON party":   {"party.json", "run --seed 1 --party FILE", read("../../cmd/osr/internal/fuzz/testdata/party.json")},
		"TOML party":   {"party.toml", "run --seed 1 --party FILE", read("../../content/custom/starter/parties/novices.toml")},
		"adventure":    {"weir.json", "run --seed 1 --adventure FILE", read("../../cmd/osr/internal/importer/testdata/weir.json")},
		"one page map": {"mill.json", "import onepage FILE", read("../../cmd/osr/internal/fuzz/testdata/onepage.json")},
		"stat block":   {"newt.txt", "import statblock FILE", "Newt\nAC 7, HD 1, Att 1 × bite (1d4), MV 60’, ML 6\nÉcaillé et vif.\n"},
		"spreadsheet":  {"newts.csv", "import statblock FILE", "Name,AC,HD,Morale\nNewt,7,1,6\nÉft,8,2,7\n"},
	}
}

func (r reader) run(t *testing.T, path, input string) (printed string, ok bool) {
	t.Helper()
	args := strings.Fields(r.command)
	for i, arg := range args {
		args[i] = strings.Replace(arg, "FILE", path, 1)
	}
	cmd := exec.CommandContext(t.Context(), program, args...)
	home := t.TempDir()
	cmd.Stdin, cmd.Env = strings.NewReader(input), append(os.Environ(), "OSR_HOME="+home)
	output, err := cmd.CombinedOutput()
	return strings.ReplaceAll(string(output), home, "HOME"), err == nil
}

// given runs the reader on a text, in a file of that name if it takes one.
func (r reader) given(t *testing.T, name, text string) (printed string, ok bool) {
	t.Helper()
	if name == "" {
		return r.run(t, "", text)
	}
	dir := t.TempDir()
	files{name: text}.write(t, dir)
	return r.run(t, filepath.Join(dir, name), view)
}

func inBareUTF16(text string) string {
	data, _ := binary.Append(nil, binary.BigEndian, utf16.Encode([]rune(text))) // numbers always encode
	return string(data)
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	for kind, r := range readers(t) {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			want, ok := r.given(t, r.name, r.text)
			if !ok {
				t.Fatal(want)
			}
			for how, text := range map[string]string{
				"with a BOM and CRLF":   onWindows(r.text),
				"in UTF-16":             inUTF16(r.text),
				"with CR alone":         strings.ReplaceAll(r.text, "\n", "\r"),
				"with stray spaces":     " " + strings.ReplaceAll(r.text, "\n", " \n"),
				"with no final newline": strings.TrimSpace(r.text),
			} {
				if got, _ := r.given(t, strings.ToUpper(r.name), text); got != want {
					t.Errorf("%s: got\n%.600s\nwant\n%.600s", how, got, want)
				}
			}
		})
	}
}

func TestAFileThatCannotBeReadIsToldWhy(t *testing.T) {
	all := readers(t)
	const asJSON = "commands,save,JSON party,adventure"
	for _, c := range []struct{ kinds, text, want string }{
		{asJSON + ",TOML party", "```json\n{}\n```\n", "this line is Markdown"},
		{asJSON, `{"members": [1,]}`, "take out the comma"},
		{asJSON, "// mine\n{}", "JSON has no comments"},
		{asJSON, `{'members': 1}`, "double quotes"},
		{asJSON, `{members: 1}`, "put the key in double quotes"},
		{asJSON, `{"a": 1 "b": 2}`, "a comma may be missing"},
		{asJSON, `{"a": "` + strings.Repeat("long ", 100) + `", “b”: 2}`, "curly quotes"},
		{"JSON party,adventure", `{"name": "a", "name": "b"}`, "is set twice"},
		{"JSON party,adventure,one page map", all["save"].text, "this is a saved game, not"},
		{"JSON party,adventure", all["one page map"].text, "osr import onepage"},
		{"adventure", all["JSON party"].text, "give it to --party"},
		{"save,adventure", "\n", "is empty"},
		{"save", `{"kind": "osr-save", "seed": "1`, "cut short"},
		{"save", `{"kind": "osr-save", "format_version": "1"}`, "damaged: format_version cannot"},
		{"commands", "{\n  \"command_type\": \"undo\"\n}\n", "on a line of its own"},
		{"commands", `[{"command_type": "undo"}]`, "on a line of its own"},
		{"save,TOML party,stat block", `{\rtf1\ansi Newt}`, "rich text"},
		{"spreadsheet", "PK\x03\x04\x14\x00", "Excel"},
		{asJSON + ",TOML party,stat block,spreadsheet,one page map", inBareUTF16("{}\n"), "not UTF-8 text"},
		{"TOML party,stat block", inUTF16("a\n") + "\x00\xd8b\x00", ":2:1: this file is not UTF-8"},
		{"save", "{\n\"kind\": \"osr-save\", \"name\": \"Cur\xe9\"}", "line 2, column 33: this file is not UTF-8"},
		{"stat block", "%PDF-1.7\n", "a PDF"},
		{"spreadsheet", "Name,AC,HD\n\uFFFD,7,1\nCur\xe9,7,1", ":3:4: this file is not UTF-8"},
	} {
		for kind := range strings.SplitSeq(c.kinds, ",") {
			if printed, ok := all[kind].given(t, all[kind].name, c.text); ok || !strings.Contains(printed, c.want) {
				t.Errorf("%s, %.40q: got %.300s\nwant %q", kind, c.text, printed, c.want)
			}
		}
	}
}

// Chronicle is an osr plugin that writes a play report in Markdown, as the game
// is played. It holds only what the players saw.
//
// The report is chronicle-GAME.md, in the folder that OSR_PLUGIN_CHRONICLE_DIR
// names or else in the working folder.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/osr/osr/plugins/sdk"
)

var plugin = sdk.Plugin[struct{}]{
	Name: "chronicle", Version: "1.0.0", Description: "Writes a play report in Markdown.",
	Observe: record,
}

func main() { sdk.Serve(plugin) }

// writing is held because two games with one seed share a file.
var writing sync.Mutex

// Each passage starts with the number of its command. That lets the report be
// cut back after an undo, with no memory but the file.
var marker = regexp.MustCompile(`(?m)^<!-- (\d+) -->$`)

func record(report *sdk.Report) error {
	writing.Lock()
	defer writing.Unlock()
	path := filepath.Join(os.Getenv("OSR_PLUGIN_CHRONICLE_DIR"), "chronicle-"+report.Game+".md")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text = fmt.Appendf(nil, "# %s\n\n", escape(report.Adventure))
	} else if err != nil {
		return err
	}
	kept := before(text, int(report.Number))
	if len(kept) < len(text) && !report.Undone {
		// Play has gone back to an earlier save, or begun again. The other story is worth keeping.
		if err := setAside(path, text); err != nil {
			return err
		}
	}
	added := passage(report)
	if len(kept) == len(text) && added == "" {
		return nil
	}
	if err := os.WriteFile(path+".part", append(kept, added...), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

// before returns the report as it stood before a command.
func before(text []byte, number int) []byte {
	for _, at := range marker.FindAllSubmatchIndex(text, -1) {
		if n, _ := strconv.Atoi(string(text[at[2]:at[3]])); n >= number {
			return bytes.Clone(text[:at[0]])
		}
	}
	return text
}

func setAside(path string, text []byte) error {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.%d.md", strings.TrimSuffix(path, ".md"), n)
		if _, err := os.Lstat(aside); err != nil {
			return os.WriteFile(aside, text, 0o644)
		}
	}
}

func passage(report *sdk.Report) string {
	var paragraphs, sentences []string
	endParagraph := func() {
		if sentences != nil {
			paragraphs, sentences = append(paragraphs, strings.Join(sentences, " ")), nil
		}
	}
	for _, e := range report.Events {
		if e.Visibility != "player" || e.Text == "" {
			continue
		}
		switch e.Type {
		case "party_moved", "provisions": // too many to be worth reading
			continue
		case "location_entered":
			endParagraph()
			if name := placeName(e.EventJson); name != "" {
				paragraphs = append(paragraphs, "## "+escape(name))
			}
		case "death", "leveled_up", "quest_completed", "adventure_completed", "game_over":
			sentences = append(sentences, "**"+escape(e.Text)+"**")
			continue
		}
		sentences = append(sentences, escape(e.Text))
	}
	endParagraph()
	if paragraphs == nil {
		return ""
	}
	return fmt.Sprintf("<!-- %d -->\n%s\n\n", report.Number, strings.Join(paragraphs, "\n\n"))
}

func placeName(eventJSON string) string {
	var place struct {
		Name string `json:"display_name"`
	}
	_ = json.Unmarshal([]byte(eventJSON), &place) // with no name there is no heading
	return place.Name
}

var markup = regexp.MustCompile("[\\\\`*_<>\\[\\]#&~|]|^[-+=]")
var numbered = regexp.MustCompile(`^(\d+)([.)])`)

// escape keeps names and story text from being read as Markdown.
func escape(text string) string {
	line := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	return numbered.ReplaceAllString(markup.ReplaceAllString(line, `\$0`), `$1\$2`)
}

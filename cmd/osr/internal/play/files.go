package play

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/savefile"
	"github.com/osr/osr/cmd/osr/internal/watch"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/home"
)

// savesListed is how many of the latest saves the title menu offers.
const savesListed = 5

// saveStem returns the start of the paths under which this adventure saves itself.
func (g *game) saveStem() (string, error) {
	dir, err := home.Dir()
	if err != nil {
		return "", err
	}
	name := filepath.Base(cmp.Or(g.flags.Adventure, cli.DefaultAdventure))
	return filepath.Join(dir, "saves", strings.TrimSuffix(name, filepath.Ext(name))+"."), nil
}

// claimSave picks a file for a game that has none.
func (g *game) claimSave() (err error) {
	stem, err := g.saveStem()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(stem), 0o700)
	}
	if err == nil {
		g.flags.File, err = savefile.ClaimNew(stem)
	}
	if err == nil {
		g.flags.SavePath = g.flags.File.Path
	}
	return err
}

// create writes a file that must not exist.
func create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// store saves the game before anyone hears of a command, which is taken back if the file cannot be written.
func (g *game) store(session.Result) error {
	if g.autosave && g.flags.File == nil {
		if g.unsaved = g.claimSave(); g.unsaved != nil {
			return nil // a game with nowhere to keep itself can still be played
		}
	}
	g.unsaved, g.saved = g.flags.Save(g.Session), g.flags.File != nil
	return g.unsaved
}

// save is store for what is not a command.
func (g *game) save() {
	_ = g.store(session.Result{}) // it is kept in unsaved
	g.warnIfUnsaved()
}

func (g *game) warnIfUnsaved() {
	if g.unsaved != nil {
		g.tell(warning, "The game is not saved: %v", g.unsaved)
	}
}

type savedGame struct {
	path, label string
	written     time.Time
}

// savedGames returns the latest games of this adventure, or of any if none has been named.
func (g *game) savedGames() (saves []savedGame) {
	stem, err := g.saveStem()
	if err != nil {
		return nil
	}
	files, _ := os.ReadDir(filepath.Dir(stem)) // there is no folder until the first save
	for _, file := range files {
		name, ours := strings.CutPrefix(file.Name(), filepath.Base(stem))
		label := "game " + strings.TrimSuffix(name, ".json")
		if adventure, number, numbered := strings.Cut(strings.TrimSuffix(name, ".json"), "."); !ours && g.choosing && numbered {
			ours, label = filepath.Ext(name) == ".json", "game "+number+" of "+english.Words(adventure)
		}
		if info, err := file.Info(); err == nil && ours && info.Size() > 0 {
			label += ", saved " + info.ModTime().Format("2 Jan 15:04")
			saves = append(saves, savedGame{filepath.Join(filepath.Dir(stem), file.Name()), label, info.ModTime()})
		}
	}
	slices.SortFunc(saves, func(a, b savedGame) int { return b.written.Compare(a.written) })
	return saves[:min(len(saves), savesListed)]
}

func (g *game) resume(path string) {
	var claimed *savefile.File
	var err error
	if g.flags.File == nil {
		claimed, err = savefile.Claim(path)
	}
	var s *session.Session
	var notices []string
	if err == nil {
		s, notices, err = g.flags.Resume(path, &g.log, g.options...)
	}
	if err != nil {
		g.warn("%v", errors.Join(err, claimed.Close()))
		return
	}
	if claimed != nil {
		g.flags.File, g.flags.SavePath = claimed, path
	}
	if g.edited != nil && g.flags.OnDisk() != nil {
		g.edited = watch.Poll(g.flags.OnDisk())
	}
	g.begin(s)
	g.tell(warning, "%s", strings.Join(notices, "\n"))
	g.save()
}

// reloadIfEdited carries the game over to edited packs, unless they are broken.
func (g *game) reloadIfEdited() (reloaded bool) {
	if g.edited == nil || !g.begun || !g.edited() {
		return false
	}
	s, notices, err := g.reloaded()
	if err != nil {
		g.warn("The edit is not loaded, and the game goes on as it was:\n%v", err)
		return false
	}
	g.Session, g.latest = s, len(g.story)
	g.tell(heading, "The packs are reloaded.")
	g.tell(hidden, "%s", strings.Join(notices, "\n"))
	g.menus = g.menus[:1]
	g.refresh()
	g.save()
	return true
}

func (g *game) reloaded() (*session.Session, []string, error) {
	cat, err := g.flags.Reload()
	if err != nil {
		return nil, nil, err
	}
	data, err := g.Save()
	if err != nil {
		return nil, nil, err
	}
	return session.Load(cat, data, slices.Concat(g.options, g.flags.Joined)...)
}

func (g *game) askExport() {
	g.ask("Export the survivors to", "party.json", func(path string) {
		party := cli.Survivors(g.Session)
		data, err := content.FormatParty(party)
		if err == nil {
			err = create(path, data)
		}
		if err != nil {
			g.warn("The party is not exported: %v", err)
			return
		}
		g.latest = len(g.story)
		g.tell(told, "The survivors are in %s. Take them on with: osr play --party %[1]s", path)
		if len(party.Members) < len(g.view.Party) {
			g.tell(told, "The dead stay behind, with whatever they still carry.")
		}
	})
}

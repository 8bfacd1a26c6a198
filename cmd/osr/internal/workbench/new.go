package workbench

import (
	"bytes"
	"embed"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/editor"
	"github.com/osr/osr/cmd/osr/internal/plugincmd"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

//go:embed templates
var templates embed.FS

// editorFolder is hidden, and so no part of the pack.
const editorFolder = ".osr"

const maxName = 80

var scaffolded = []catalog.Kind{catalog.Spells, catalog.Monsters, catalog.Items, catalog.Classes, catalog.Rules, catalog.Adventures}

func newCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "new", Short: "Start a pack, or add a working entry and its test to one",
		Example: "  osr new pack fenland\n  cd fenland\n  osr new spell \"Cinder Lance\"\n  osr new monster rime_goblin --from goblin",
		RunE: func(cmd *cobra.Command, args []string) error {
			names := lists.Map(cmd.Commands(), (*cobra.Command).Name)
			for kind, singular := range pack.Kinds {
				if len(args) > 0 && args[0] == singular {
					return cli.Usagef("there is no template for that; write %s/NAME.toml, or copy one: see osr list %[1]s, and osr show %s ID --source", kind, singular)
				}
			}
			return cli.Usagef("say what to make; %s", tree.Suggest(append(args, "")[0], names))
		},
	}
	cmd.AddCommand(&cobra.Command{
		Use: "pack NAME", Short: "Start a pack in a folder of its own, set up for an editor", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return newPack(cmd.OutOrStdout(), args[0]) },
	})
	cmd.AddCommand(plugincmd.Scaffold())
	for _, kind := range scaffolded {
		cmd.AddCommand(newEntryCommand(kind))
	}
	return cmd
}

// A draft is what templates are filled from.
type draft struct {
	ID, Name string
	// The rest describes what a derived entry starts from.
	Parent    string
	Inherited string // its keys, as comments
	Class     string // who can cast it
	Level     int
}

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

// draftOf takes an id, or a name such as "Tenser’s Épée".
func draftOf(name string) (draft, error) {
	name = strings.TrimSpace(name)
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.ReplaceAll(name, "+", " plus ")))
	id := strings.Trim(notInID.ReplaceAllString(plain, "_"), "_")
	if id == "" || len(id) > maxName || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return draft{}, cli.Usagef("%.100q cannot be a name: it needs from 1 to %d plain letters or digits, on one line", name, maxName)
	}
	if name == id {
		name = strings.Join(lists.Map(strings.Fields(english.Words(id)), english.Capital), " ")
	}
	return draft{ID: id, Name: name}, nil
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (d draft) fill(name string) []byte {
	quote := func(text string) string { return `"` + escapes.Replace(text) + `"` } // in TOML and Lua alike
	var out bytes.Buffer
	t := template.Must(template.New(name+".tmpl").Funcs(template.FuncMap{"quote": quote}).ParseFS(templates, "templates/"+name+".tmpl"))
	if err := t.Execute(&out, d); err != nil {
		panic(err) // the templates are built in, and each has a test
	}
	return out.Bytes()
}

func newPack(out io.Writer, path string) error {
	parent, name := filepath.Split(filepath.Clean(path))
	d, err := draftOf(name)
	dir := filepath.Join(parent, name)
	switch entries, _ := os.ReadDir(dir); {
	case err != nil:
		return err
	case d.ID[0] <= '9' || d.ID == pack.Stock:
		return cli.Usagef("a pack's name must start with a letter, and cannot be %s", pack.Stock)
	case len(entries) > 0:
		return &content.Problem{File: dir, Message: "this folder is there already, and is not empty", Suggestion: "choose another name"}
	}
	if err := create(filepath.Join(dir, manifest), d.fill("pack.toml")); err != nil {
		return err
	}
	if err := create(filepath.Join(dir, "tests", "pack.lua"), d.fill("pack_test.lua")); err != nil {
		return err
	}
	if err := setUpEditor(dir); err != nil {
		return err
	}
	cli.Printf(out, "Made the pack %s. Next:\n  cd %s\n  osr new spell NAME\n", d.ID, forShell(dir))
	return nil
}

var shellSafe = regexp.MustCompile(`^[\w./\\:-]+$`)

func forShell(path string) string {
	if shellSafe.MatchString(path) {
		return path
	}
	return `"` + path + `"`
}

// setUpEditor brings the stubs and schemas up to date, and adds any settings that are missing.
func setUpEditor(dir string) error {
	files, err := editor.Files()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir) // a link in a stranger's pack must not lead out of it
	if err != nil {
		return cannotWrite(dir, err)
	}
	defer func() { _ = root.Close() }() // each write has been checked
	wanted := editor.Settings(editorFolder)
	for name := range wanted {
		if exists(filepath.Join(dir, name)) {
			delete(wanted, name)
		}
	}
	for name, data := range files {
		wanted[filepath.Join(editorFolder, name)] = data
	}
	for name, data := range wanted {
		if err = root.MkdirAll(filepath.Dir(name), 0o755); err == nil {
			err = root.WriteFile(name, data, 0o644)
		}
		if err != nil {
			return cannotWrite(filepath.Join(dir, name), err)
		}
	}
	return nil
}

func newEntryCommand(kind catalog.Kind) *cobra.Command {
	var dir, from string
	cmd := &cobra.Command{
		Use: pack.Kinds[kind] + " NAME", Short: fmt.Sprintf("Add a working %s and its test to a pack", pack.Kinds[kind]), Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, words []string) error {
			d, err := draftOf(strings.Join(words, " "))
			if err != nil {
				return err
			}
			pack, err := openFolder(dir)
			if err != nil {
				return err
			}
			return pack.add(cmd.OutOrStdout(), kind, d, from)
		},
	}
	cmd.Flags().StringVar(&dir, "pack", "", "the `FOLDER` of the pack (default: the one that you are in)")
	cmd.Flags().StringVar(&from, "from", "", "start from the entry with this `ID`, and write only what differs")
	return cmd
}

func (f folder) add(out io.Writer, kind catalog.Kind, d draft, from string) error {
	singular, extension := pack.Kinds[kind], ".toml"
	if kind == catalog.Rules && from == "" {
		extension = ".lua"
	}
	entry := filepath.Join(f.dir, string(kind), d.ID+extension)
	test := filepath.Join(f.dir, "tests", string(kind), d.ID+".lua")
	cat, broken := (&cli.Packs{Paths: []string{f.dir}}).Load() // mistakes elsewhere need not stop it
	stem := strings.TrimSuffix(entry, extension)
	if slices.ContainsFunc([]string{stem + ".toml", stem + ".lua", test}, exists) || broken == nil && slices.Contains(cat.IDs(kind), f.Name+"/"+d.ID) {
		return &content.Problem{Message: fmt.Sprintf("%s already has the %s %s, or its test", f.Name, singular, d.ID), Suggestion: "choose another name"}
	}
	entryTemplate, testTemplate := singular+extension, singular+"_test.lua"
	if from != "" {
		if broken != nil {
			return broken
		}
		if err := d.derive(cat, f.Name, kind, from); err != nil {
			return err
		}
		entryTemplate = "derived.toml"
	}
	if err := setUpEditor(f.dir); err != nil {
		return err
	}
	if err := create(entry, d.fill(entryTemplate)); err != nil {
		return err
	}
	if err := create(test, d.fill(testTemplate)); err != nil {
		return err
	}
	pack := ""
	if f.dir != "." {
		pack = " --pack " + forShell(f.dir)
	}
	next := "try " + d.ID + pack
	if kind == catalog.Adventures {
		next = "play " + d.ID + " --pack " + forShell(f.dir)
	}
	cli.Printf(out, "Wrote %s and %s. Next:\n  osr %s\n  osr test %s\n", entry, test, next, forShell(f.dir))
	return nil
}

package workbench

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/savefile"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/rules"
)

type packFlags struct {
	packs  cli.Packs
	output string
	force  bool
}

func packCommand() *cobra.Command {
	var f packFlags
	cmd := &cobra.Command{
		Use: "pack [FOLDER]", Short: "Check a pack, and zip it for sharing", Args: cobra.MaximumNArgs(1),
		Long: "Check a pack, by default the one that you are in, and zip it for sharing.\nThe zip holds its TOML and Lua, its README and its licence. Anything else is named as left out.",
		RunE: func(cmd *cobra.Command, args []string) error {
			pack, err := openFolder(append(args, "")[0])
			if err != nil {
				return err
			}
			return f.share(cmd.OutOrStdout(), pack)
		},
	}
	f.packs.AddFlags(cmd)
	cmd.Flags().StringVarP(&f.output, "out", "o", "", "the zip `FILE` to write (default: NAME-VERSION.zip)")
	cmd.Flags().BoolVar(&f.force, "force", false, "replace that file if it is there")
	return cmd
}

var notInVersion = regexp.MustCompile(`[^\w.+-]+`)

func (f packFlags) share(out io.Writer, pack folder) error {
	f.packs.Paths = append(slices.Clip(f.packs.Paths), pack.dir)
	cat, err := f.packs.Load()
	if err != nil {
		return err
	}
	ruleset, err := f.packs.Ruleset(cat)
	if err != nil {
		return err
	}
	if _, err := rules.NewWorld(cat, ruleset, dice.Seed{}); err != nil { // house rules may conflict
		return err
	}
	output := cmp.Or(f.output, pack.Name+"-"+notInVersion.ReplaceAllString(pack.Version, "_")+".zip")
	if exists(output) && !f.force {
		return &content.Problem{File: output, Message: "this file is there already", Suggestion: "raise the version in " + manifest + ", or replace it with --force"}
	}
	names, leftOut, err := pack.shared()
	if err != nil {
		return err
	}
	archive, err := pack.zip(names)
	if err != nil {
		return err
	}
	if err := os.WriteFile(output, archive, 0o644); err != nil {
		return cannotWrite(output, err)
	}
	cli.Printf(out, "Wrote %s, with %d files. Anyone can load it with --pack %s\n", output, len(names), forShell(output))
	if leftOut = slices.DeleteFunc(leftOut, func(name string) bool { return savefile.Same(filepath.Join(pack.dir, name), output) }); leftOut != nil {
		cli.Printf(out, "Left out: %s\n", tree.Printable(strings.Join(leftOut, ", ")))
	}
	return nil
}

// paperwork matches a README or a licence, such as LICENSE-OGL.md, and not a backup of one.
const paperwork = `(?i)^(?:licen[cs]es?/)?(?:read_?me|licen[cs]es?|copying|notice|ogl)(?:[-_ ][\w -]+(?:\.\d\w*)*)?` +
	`(?:\.(?:md|txt|rst|pdf|html))?$|^licen[cs]es?/[^./][^/]*\.(?:md|txt)$`

// shared divides the folder into the files that go in the zip, and the rest.
// A folder with nothing to share is named whole.
func (f folder) shared() (names, leftOut []string, err error) {
	wanted, isPaperwork := map[string]bool{}, regexp.MustCompile(paperwork).MatchString
	for _, name := range f.Paths() {
		folder, _, nested := strings.Cut(name, "/")
		scripts := nested && (tree.Normal(folder) == "tests" || tree.Normal(folder) == "lib")
		if extension := strings.ToLower(path.Ext(name)); extension == ".lua" && nested || extension == ".toml" && !scripts {
			for ; name != "."; name = path.Dir(name) {
				wanted[name] = true
			}
		}
	}
	err = fs.WalkDir(os.DirFS(f.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch keep := wanted[name] || isPaperwork(name); {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && !keep:
			leftOut = append(leftOut, name+"/")
			return fs.SkipDir
		case entry.Type().IsRegular() && keep:
			names = append(names, name)
		case !entry.IsDir():
			leftOut = append(leftOut, name)
		}
		return nil
	})
	return names, leftOut, err
}

// zip gives every file one date, so that the same pack makes the same bytes.
func (f folder) zip(names []string) ([]byte, error) {
	var out bytes.Buffer
	archive, room := zip.NewWriter(&out), int64(pack.MaxPackBytes)
	for _, name := range names {
		data, err := pack.ReadFile(filepath.Join(f.dir, name), pack.MaxPackBytes)
		if err != nil {
			return nil, err
		}
		header := &zip.FileHeader{Name: path.Join(f.Name, name), Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if room -= int64(len(data) + 2*len(header.Name) + headerBytes); room < 0 {
			return nil, &content.Problem{File: f.dir, Message: fmt.Sprintf("a pack can be at most %d MB", pack.MaxPackBytes>>20), Suggestion: "move large files out of it"}
		}
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// headerBytes is more than a zip adds to each file, besides its name.
const headerBytes = 200

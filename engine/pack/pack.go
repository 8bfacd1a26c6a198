package pack

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Limits on a pack.
const (
	maxFileBytes = 2 << 20
	MaxPackBytes = 64 << 20
	MaxFiles     = 20_000
	// Format is the newest pack format that this release reads.
	Format = 1
	// Stock is the name of the pack whose ids are bare.
	Stock = "srd"
)

// Manifest is a pack.toml.
type Manifest struct {
	Name         string            `json:"name" shape:"required"`                // The prefix of its ids.
	Version      string            `json:"version" shape:"default=0.1.0"`        // Such as "1.2.0".
	Format       int               `json:"format" shape:"default=1,min=1"`       // The pack format that it was written for.
	Description  string            `json:"description"`                          // A line about it.
	Dependencies map[string]string `json:"dependencies"`                         // Other packs, each with the least version, of the same first number, that will do.
	Rules        string            `json:"rules" shape:"enum=on|off,default=on"` // Whether its house rules start switched on.
	Featured     []string          `json:"featured" shape:"max=100"`             // The adventures that osr play offers first, in order.
	State        catalog.Value     `json:"state"`                                // What all its entries remember together, with starting values. It is `game.shared`.
}

// A Pack is a folder or zip of entries.
type Pack struct {
	Name, Version string
	Dependencies  map[string]string

	files       fs.FS
	label       string
	paths       []string
	manifest    *tree.Node
	shared      *catalog.Entry // holds its [state]
	order       int
	lazy        bool
	featured    []string
	rulesOn     bool
	fingerprint func() string
	vocabulary  func() vocabulary
	helperWords func() vocabulary
	testOf      *Pack // set if this pack only stands for a test of that one
}

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_]*$`)

// Open reads a pack's manifest and lists its files. Messages put label before
// the name of each file, or else the pack's name. A lazy pack is not checked.
func Open(files fs.FS, label string, lazy bool) (*Pack, error) {
	p := &Pack{files: files, label: label, lazy: lazy}
	manifest, err := p.findManifest()
	if err == nil {
		err = p.readManifest(manifest)
	}
	if err == nil {
		err = p.list()
	}
	p.fingerprint, p.vocabulary = sync.OnceValue(p.hash), sync.OnceValue(p.readVocabulary)
	p.helperWords = sync.OnceValue(p.readHelperWords)
	return p, err
}

func litter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || name == "__MACOSX"
}

// findManifest looks inside the enclosing folder that zipping often adds.
func (p *Pack) findManifest() (string, error) {
	for range 3 {
		entries, err := fs.ReadDir(p.files, ".")
		if err != nil {
			return "", &tree.Problem{File: p.label, Message: "cannot read this pack: " + Cause(err)}
		}
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return litter(e.Name()) })
		for _, e := range entries {
			if strings.EqualFold(e.Name(), "pack.toml") && e.Type().IsRegular() {
				return e.Name(), nil
			}
			if strings.EqualFold(e.Name(), "pack.toml.txt") {
				return "", &tree.Problem{File: path.Join(p.label, e.Name()), Message: "the editor added .txt to this name", Suggestion: "rename it to pack.toml"}
			}
		}
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && !isSource(e.Name()) }) // a readme, Thumbs.db
		if len(entries) != 1 || !entries[0].IsDir() || kindOfFolder(entries[0].Name()) != "" {
			break
		}
		if p.files, err = fs.Sub(p.files, entries[0].Name()); err != nil {
			return "", err
		}
		p.label = path.Join(p.label, entries[0].Name())
	}
	return "", &tree.Problem{File: p.label, Message: "there is no pack.toml here", Suggestion: `a pack needs one, with at least a line such as name = "my_pack"`}
}

// Cause words a file error without the path and the system call.
func Cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	return err.Error()
}

func (p *Pack) readManifest(name string) error {
	file, err := p.Read(name)
	if err != nil {
		return err
	}
	if p.manifest, err = shape.ReadTOML(file); err != nil {
		return err
	}
	if format := p.manifest.Get("format"); format.Int() > Format {
		return format.At.Problem("this pack is in format %d, and this osr reads up to %d", format.Int(), Format).Hint("upgrade osr")
	}
	if len(p.manifest.Items) > maxWidth || len(p.manifest.Get("dependencies").Fields()) > maxWidth {
		return p.manifest.At.Problem("a list or a table can hold at most %d things", maxWidth)
	}
	var b shape.Binder
	var m Manifest
	b.Bind(p.manifest, &m)
	if b.Problems != nil {
		return b.Problems.Err()
	}
	p.Name, p.Version, p.Dependencies, p.rulesOn = tree.Normal(m.Name), m.Version, m.Dependencies, m.Rules == "on"
	if p.featured = m.Featured; !idPattern.MatchString(p.Name) || p.Name[0] <= '9' {
		return p.manifest.Get("name").At.Problem("a pack's name must start with a letter, and hold only plain letters, digits and _")
	}
	p.label = cmp.Or(p.label, p.Name)
	return p.share(m.State)
}

func (p *Pack) list() error {
	total, count := int64(0), 0
	return fs.WalkDir(p.files, ".", func(name string, e fs.DirEntry, err error) error {
		problem := &tree.Problem{File: path.Join(p.label, name)}
		switch count++; {
		case err != nil:
			problem.Message = "cannot read this: " + Cause(err)
		case count > MaxFiles:
			problem.Message = fmt.Sprintf("a pack can hold at most %d files and folders", MaxFiles)
		case name != "." && litter(e.Name()) && e.IsDir():
			return fs.SkipDir
		case strings.Count(name, "/") > tree.MaxDepth:
			problem.Message = fmt.Sprintf("folders are nested more than %d deep", tree.MaxDepth)
		case e.IsDir() || litter(e.Name()) || !isSource(name) && (e.Type().IsRegular() || kindOfFolder(name) == ""):
			return nil
		case !e.Type().IsRegular():
			problem.Message = "a pack can hold only plain files, and this is a link or a device"
		default:
			if info, err := e.Info(); err == nil {
				total += int64(min(uint64(info.Size()), MaxPackBytes+1)) // a zip may claim any size
			}
			p.paths = append(p.paths, name)
			if total <= MaxPackBytes {
				return nil
			}
			problem.Message = fmt.Sprintf("a pack can hold at most %d MB", MaxPackBytes>>20)
		}
		return problem
	})
}

func isSource(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	return strings.HasSuffix(name, ".toml") || strings.HasSuffix(name, ".lua")
}

// Paths lists the pack's TOML and Lua files.
func (p *Pack) Paths() []string { return p.paths }

// Read returns one of the pack's files.
func (p *Pack) Read(name string) (*tree.File, error) {
	label := path.Join(p.label, name)
	file, err := p.files.Open(name)
	if err != nil {
		return nil, &tree.Problem{File: label, Message: "cannot read this: " + Cause(err)}
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	switch {
	case err != nil:
		return nil, &tree.Problem{File: label, Message: "cannot read this: " + Cause(err)}
	case len(data) > maxFileBytes:
		return nil, &tree.Problem{File: label, Message: fmt.Sprintf("a file can be at most %d MB", maxFileBytes>>20)}
	}
	source, err := tree.NewFile(label, p.Name, data)
	if err == nil {
		source.Test = inFolder(name, "tests")
	}
	return source, err
}

// inFolder reports whether a file is anywhere under a folder, in any letter case.
func inFolder(name, folder string) bool {
	return len(name) > len(folder) && name[len(folder)] == '/' && strings.EqualFold(name[:len(folder)], folder)
}

// hash covers what affects play, however the files were saved.
func (p *Pack) hash() string {
	sum := sha256.New()
	for _, name := range p.paths {
		if inFolder(name, "tests") {
			continue
		}
		if file, err := p.Read(name); err == nil {
			_, _ = fmt.Fprintf(sum, "%s\x00%d\x00%s", strings.ToLower(name), len(file.Text), file.Text) // a hash takes all
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}

// arrange puts each pack after those that it depends on, and otherwise keeps their order.
func arrange(packs Packs) (ordered []*Pack, problems tree.Problems) {
	var visit func(p *Pack, chain []*Pack)
	visit = func(p *Pack, chain []*Pack) {
		if slices.Contains(ordered, p) {
			return
		}
		for _, wanted := range p.manifest.Get("dependencies").Fields() {
			switch needed := packs.named(tree.Normal(wanted.Key)); {
			case needed == nil:
				problems = append(problems, wanted.KeyAt.Problem("this pack needs the pack %q, which is not loaded", wanted.Key).Hint("load it too, with another --pack"))
			case needed == p || slices.Contains(chain, needed):
				problems = append(problems, wanted.KeyAt.Problem("%s and %s depend on each other", p.Name, needed.Name))
			case !satisfies(needed.Version, wanted.Scalar()):
				problems = append(problems, wanted.At.Problem("this pack needs version %s of %s, and %s is loaded", wanted.Scalar(), needed.Name, needed.Version))
				fallthrough
			default:
				visit(needed, append(chain, p))
			}
		}
		p.order, ordered = len(ordered), append(ordered, p)
	}
	for i, p := range packs {
		if packs[:i].named(p.Name) != nil {
			problems = append(problems, p.manifest.Get("name").At.Problem("two packs are called %q", p.Name))
			continue
		}
		visit(p, nil)
	}
	return ordered, problems
}

func satisfies(version, wanted string) bool {
	var have, want [3]int
	_, _ = fmt.Sscanf(version, "%d.%d.%d", &have[0], &have[1], &have[2]) // missing parts are 0
	_, _ = fmt.Sscanf(wanted, "%d.%d.%d", &want[0], &want[1], &want[2])
	return wanted == "*" || have[0] == want[0] && slices.Compare(have[:], want[:]) >= 0
}

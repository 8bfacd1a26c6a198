//go:build linux

package hostile

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// bait lies outside the pack. Reading it would be an error that quotes it.
func bait(t *testing.T, pack string) (folder string) {
	folder = filepath.Join(filepath.Dir(pack), "outside")
	files{"m.toml": "SECRET", "m.lua": "SECRET", "pack.toml": "SECRET"}.writeTo(t, folder)
	return folder
}

// special is a pack in which create makes one name.
func special(name, file, want string, create func(outside, path string) error) attack {
	return attack{name: name, want: want, whole: true, write: func(t *testing.T, pack string) {
		files{"rules/r.toml": ""}.writeTo(t, pack)
		path := filepath.Join(pack, file)
		must(errors.Join(os.RemoveAll(path), os.MkdirAll(filepath.Dir(path), 0o755)))
		if err := create(bait(t, pack), path); errors.Is(err, fs.ErrPermission) {
			t.Skip(err)
		} else if err != nil {
			t.Fatal(err)
		}
	}}
}

func linkTo(target string) func(outside, path string) error {
	return func(outside, path string) error { return os.Symlink(filepath.Join(outside, target), path) }
}

func pipe(_, path string) error { return syscall.Mkfifo(path, 0o644) }

const notPlain = "only plain files"

func TestAFolderLeadsNowhereElse(t *testing.T) {
	survive(t, []attack{
		special("a link to a file", "monsters/m.toml", notPlain, linkTo("m.toml")),
		special("a link to a module", "lib/m.lua", notPlain, linkTo("m.lua")),
		special("a link to a folder", "monsters", notPlain, linkTo(".")),
		special("a link to an inner folder", "monsters/more", harmless, linkTo(".")),
		special("a link as the manifest", "pack.toml", "no pack.toml", linkTo("pack.toml")),
		special("a relative link", "monsters/m.toml", notPlain, func(_, path string) error { return os.Symlink("../../outside/m.toml", path) }),
		special("a link to itself", "monsters", notPlain, func(_, path string) error { return os.Symlink(".", path) }),
		special("a pipe", "monsters/m.toml", notPlain, pipe),
		special("a pipe as the manifest", "pack.toml", "no pack.toml", pipe),
		special("a pipe as a note", "notes", harmless, pipe),
		special("a device", "monsters/m.toml", notPlain, func(_, path string) error { return syscall.Mknod(path, syscall.S_IFCHR|0o644, 0) }),
		{name: "deep folders", whole: true, want: "nested more than 32", files: only("monsters/"+rep("a/", 40)+"m.toml", "")},
	})
}

func zipped(name, want string, fill func(z *zip.Writer)) attack {
	return attack{name: name, want: want, whole: true, write: func(t *testing.T, pack string) {
		bait(t, pack)
		var data bytes.Buffer
		z := zip.NewWriter(&data)
		add(z, "pack.toml", 0, `name = "evil"`)
		fill(z)
		must(errors.Join(z.Close(), os.WriteFile(pack, data.Bytes(), 0o644)))
	}}
}

func add(z *zip.Writer, name string, mode fs.FileMode, text string) {
	header := &zip.FileHeader{Name: name}
	header.SetMode(mode | 0o644)
	w, err := z.CreateHeader(header)
	must(err)
	_, err = io.WriteString(w, text)
	must(err)
}

func holding(name, file string, mode fs.FileMode, want string) attack {
	return zipped(name, want, func(z *zip.Writer) { add(z, file, mode, "../outside/m.toml") })
}

// bomb holds count files of size bytes each, which claim to have another size.
func bomb(name string, count, size int, claim uint64, want string) attack {
	return zipped(name, want, func(z *zip.Writer) {
		var packed bytes.Buffer
		deflater, _ := flate.NewWriter(&packed, flate.BestSpeed)
		for range size >> 20 {
			_, _ = io.WriteString(deflater, rep("#", 1<<20))
		}
		must(deflater.Close())
		for file := range (files{}).copies("rules/r@.toml", "", count) {
			w, err := z.CreateRaw(&zip.FileHeader{Name: file, Method: zip.Deflate, CompressedSize64: uint64(packed.Len()), UncompressedSize64: claim})
			must(err)
			_, err = w.Write(packed.Bytes())
			must(err)
		}
	})
}

func crowd(name, file string, count int) attack {
	return zipped(name, "at most 20000 files", func(z *zip.Writer) {
		for each := range (files{}).copies(file, "", count) {
			add(z, each, 0, "")
		}
	})
}

func TestAZipLeadsNowhereElse(t *testing.T) {
	const outside = "leads outside the pack"
	survive(t, []attack{
		holding("a parent", "../outside/m.toml", 0, outside),
		holding("a parent further in", "monsters/../../outside/m.toml", 0, outside),
		holding("backslashes", `..\outside\m.toml`, 0, outside),
		holding("a root", "/monsters/m.toml", 0, outside),
		holding("a drive", `C:\monsters\m.toml`, 0, outside),
		holding("a link", "monsters/m.toml", fs.ModeSymlink, notPlain),
		holding("a link to a folder", "monsters", fs.ModeSymlink, notPlain),
		holding("a pipe", "monsters/m.toml", fs.ModeNamedPipe, notPlain),
		holding("a device", "monsters/m.toml", fs.ModeDevice, notPlain),
		holding("one name twice", "pack.toml", 0, "duplicate"),
		holding("a long name", rep("a/", 30000)+"m.toml", 0, "longer than 1000 bytes"),
		bomb("one large file", 1, 300<<20, 300<<20, "at most 64 MB"),
		bomb("many large files", 1000, 2<<20, 2<<20, "at most 64 MB"),
		bomb("files that claim to be small", 1000, 4<<20, 1, "cannot read this"),
		bomb("files that claim a negative size", 1000, 2<<20, 1<<63, "at most 64 MB"),
		crowd("many entries", "rules/r@.toml", 20001),
		crowd("many other files", "art/@", 50000),
		crowd("many folders", "@/"+rep("a/", 400)+"x", 1000),
		{name: "a large zip", whole: true, want: "limit of 64 MB", write: func(_ *testing.T, pack string) {
			must(errors.Join(os.WriteFile(pack, nil, 0o644), os.Truncate(pack, 1<<30)))
		}},
	})
}

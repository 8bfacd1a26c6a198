//go:build unix

package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestADeviceOrANamedPipeIsRefusedUnopened(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"/dev/zero", pipe} {
		if _, err := ReadFile(name, 1<<20); err == nil || !strings.Contains(err.Error(), "not a plain file") {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestAPipeFromTheShellIsRead(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = r.Close() }()
	if _, err := w.WriteString("text"); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if data, err := ReadFile(fmt.Sprint("/dev/fd/", r.Fd()), 1<<20); string(data) != "text" {
		t.Errorf("got %q and %v", data, err)
	}
}

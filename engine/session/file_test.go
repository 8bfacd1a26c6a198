//go:build unix

package session_test

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/osr/osr/engine/session"
)

const (
	writerVariable = "OSR_TEST_WRITER"
	saveBytes      = 1 << 20
)

func version(letter byte) []byte { return bytes.Repeat([]byte{letter}, saveBytes) }

// writer returns a process that runs the calling test again, to write over a save.
func writer(t *testing.T) (child *exec.Cmd, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "game.json")
	if err := session.WriteFile(path, version('a')); err != nil {
		t.Fatal(err)
	}
	child = exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), writerVariable+"="+path)
	return child, path
}

// A limit on the size of files fails a write partway, as a full disk does.
func TestAFullDiskLeavesTheOldSave(t *testing.T) {
	if path := os.Getenv(writerVariable); path != "" {
		signal.Ignore(syscall.SIGXFSZ)
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: saveBytes / 2, Max: saveBytes / 2}); err != nil {
			t.Fatal(err)
		}
		fmt.Println(session.WriteFile(path, version('b')))
		return
	}
	child, path := writer(t)
	if output, _ := child.CombinedOutput(); !strings.Contains(string(output), "cannot write "+path+": file too large") {
		t.Errorf("the writer said %s", output)
	}
	if data, err := os.ReadFile(path); err != nil || !bytes.Equal(data, version('a')) {
		t.Errorf("the old save is not whole: %d bytes, %v", len(data), err)
	}
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAKillLeavesAWholeSave(t *testing.T) {
	if path := os.Getenv(writerVariable); path != "" {
		versions := [][]byte{version('b'), version('a')}
		fmt.Println("writing")
		for i := 0; ; i++ {
			if err := session.WriteFile(path, versions[i%2]); err != nil {
				t.Fatal(err)
			}
		}
	}
	for kill := range 12 {
		child, path := writer(t)
		output, err := child.StdoutPipe()
		if err == nil {
			err = child.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		if line, _ := bufio.NewReader(output).ReadString('\n'); line != "writing\n" {
			t.Fatalf("the writer said %q", line)
		}
		time.Sleep(time.Duration(kill) * 700 * time.Microsecond)
		_ = child.Process.Kill()
		if err := child.Wait(); err == nil || !strings.Contains(err.Error(), "killed") {
			t.Fatalf("the writer ended with %v", err)
		}
		if data, err := os.ReadFile(path); err != nil || !bytes.Equal(data, version('a')) && !bytes.Equal(data, version('b')) {
			t.Fatalf("kill %d left %d bytes, %v", kill, len(data), err)
		}
	}
}

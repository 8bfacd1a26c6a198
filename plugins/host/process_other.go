//go:build !unix

package host

import (
	"os"
	"syscall"
)

func attributes() *syscall.SysProcAttr { return nil }

func kill(process *os.Process) {
	_ = process.Kill() // it may have ended already
}

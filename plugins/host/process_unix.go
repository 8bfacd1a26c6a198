//go:build unix

package host

import (
	"os"
	"syscall"
)

// kill ends the plugin's own process group, since a child would hold its pipes open.
func kill(process *os.Process) {
	_ = syscall.Kill(-process.Pid, syscall.SIGKILL) // it may have ended already
}

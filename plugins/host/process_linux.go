package host

import "syscall"

// attributes has the kernel kill even a plugin that is too busy to see its host go.
func attributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

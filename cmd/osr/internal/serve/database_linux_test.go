package serve

import (
	"net/http"
	"testing"

	"golang.org/x/sys/unix"
)

// fillDisk makes each write to a file fail for the server, as on a full disk, until free is called.
func (p *process) fillDisk() (free func()) {
	var limit unix.Rlimit
	pid := p.cmd.Process.Pid
	must(0, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &limit))
	must(0, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: limit.Max}, nil))
	return func() { must(0, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &limit, nil)) }
}

func TestOnAFullDiskNothingHappensAndHealthSaysSo(t *testing.T) {
	h := start(t)
	referee, _ := h.create(vault)
	h.stop()
	p := &process{database: h.server.database}
	p.start(t)
	t.Cleanup(func() { _ = p.cmd.Wait() }) // it reports the kill
	h.url = "http://" + p.address
	before := referee.get("/view")
	free := p.fillDisk()
	unasked, command := h.call("GET", "/health", "", ""), referee.try(enter)
	afterwards, view := h.call("GET", "/health", "", ""), referee.get("/view")
	free()
	h.wantFailure(unasked, http.StatusServiceUnavailable, "database_unavailable")
	h.wantFailure(command, http.StatusInternalServerError, "internal_error")
	h.wantFailure(afterwards, http.StatusServiceUnavailable, "database_unavailable")
	if view.text != before.text {
		t.Errorf("the view is %s\nwant %s", view.text, before.text)
	}
	if a := h.call("GET", "/health", "", ""); a.status != http.StatusOK {
		t.Errorf("with room again: %s", a.text)
	}
	referee.do(enter)
}

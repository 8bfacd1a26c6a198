package cli

import (
	"runtime"
	"runtime/debug"
)

// delayFirstCollection lets the heap reach 24 MB before it is first collected.
// Start-up keeps most of what it allocates, and collecting it took a quarter of its time.
func delayFirstCollection() {
	const atStart = 600
	usual := debug.SetGCPercent(atStart)
	runtime.AddCleanup(new([32]byte), func(usual int) {
		if chosen := debug.SetGCPercent(usual); chosen != atStart { // a command has set its own
			debug.SetGCPercent(chosen)
		}
	}, usual)
}

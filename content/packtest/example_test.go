package packtest_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/content/packtest"
)

func Example() {
	cat, err := content.Load(fstest.MapFS{
		"pack.toml": {Data: []byte(`name = "bog"`)},
		"tests/hurt.lua": {Data: []byte(`osr.test("damage hurts", function(t)
  local ann = t:character { hp = 10 }
  ann:damage(3)
  t:expect(ann, { hp = 7 })
end)`)},
	})
	if err != nil {
		log.Fatal(err)
	}
	report, err := packtest.Run(cat, packtest.Options{Packs: []string{"bog"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Passed, "passed,", report.Failed, "failed")
	// Output: 1 passed, 0 failed
}

package packtest_test

import "testing"

func TestSRDPassesItsOwnTests(t *testing.T) {
	if report := mustPass(t, loadExamples(t), "srd"); report.Passed == 0 {
		t.Error("no test was found")
	}
}

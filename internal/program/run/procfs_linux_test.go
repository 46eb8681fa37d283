package run

import (
	"os"
	"os/exec"
	"slices"
	"testing"
)

func TestBothWaysOfFindingChildrenAgree(t *testing.T) {
	child := exec.Command("sleep", "30")
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	want := []int{child.Process.Pid}
	if listed, scanned := listedChildren(os.Getpid()), scanForChildren()(os.Getpid()); !slices.Equal(listed, want) || !slices.Equal(scanned, want) {
		t.Errorf("listed %v and scanned %v, want %v", listed, scanned, want)
	}
	_ = child.Process.Kill()
	_ = child.Wait()
}

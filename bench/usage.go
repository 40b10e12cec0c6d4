//go:build linux

package main

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

func (p *process) cpu() time.Duration { return cpuOf(p.cmd.Process.Pid) }

// cpuOf is the user and kernel time of a process and its living children, to
// the nanosecond. /proc/PID/stat counts in hundredths of a second.
func cpuOf(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	for _, thread := range threads {
		times, _ := os.ReadFile(thread + "/schedstat")
		total += time.Duration(firstNumber(string(times)))
		children, _ := os.ReadFile(thread + "/children")
		for child := range strings.FieldsSeq(string(children)) {
			total += cpuOf(int(firstNumber(child)))
		}
	}
	return total
}

// resident and peakResident are in bytes.
func (p *process) resident() float64     { return p.status("VmRSS") }
func (p *process) peakResident() float64 { return p.status("VmHWM") }

// written is the bytes that the process has sent to the disk.
func (p *process) written() float64 {
	return firstNumber(procField(fmt.Sprintf("/proc/%d/io", p.cmd.Process.Pid), "write_bytes"))
}

func (p *process) status(key string) float64 {
	return 1024 * firstNumber(procField(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid), key))
}

func procField(path, key string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func firstNumber(text string) float64 {
	first, _, _ := strings.Cut(text, " ")
	value, _ := strconv.ParseFloat(first, 64)
	return value
}

// metrics reads the program's /metrics.
func (p *process) metrics() (map[string]float64, error) {
	answer, err := (&http.Client{Timeout: timeout}).Get("http://" + p.addr + "/metrics")
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("/metrics answered %s", answer.Status)
	}
	values := map[string]float64{}
	lines := bufio.NewScanner(answer.Body)
	for lines.Scan() {
		name, value, _ := strings.Cut(lines.Text(), " ")
		values[name] = firstNumber(value)
	}
	return values, lines.Err()
}

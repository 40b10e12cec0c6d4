package main

import (
	"log/slog"
	"os"
	"runtime"

	"github.com/cli/browser"
)

// onDesktop reports whether the person who started the program is at this machine's screen.
func onDesktop() bool {
	hasScreen := runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
	return hasScreen && os.Getenv("SSH_CONNECTION") == ""
}

// openBrowser may not return until the browser is closed.
func openBrowser(address string, log *slog.Logger) {
	// A browser's own messages would bury the QR code.
	browser.Stdout, browser.Stderr = nil, nil
	if err := browser.OpenURL(address); err != nil {
		log.Info("could not open a browser", "error", err)
	}
}

# shellcheck shell=bash
# Finds or installs what the checks need. Sourced from the repository's root.
# macOS ships bash 3.2, so nothing newer is used here.

golangci_version=2.12.2
golangci_dir=$PWD/.tools/golangci-$golangci_version

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

need_go_and_node() {
  have go || fail "Go is not on the PATH. Install version $(sed -n 's/^go //p' go.mod) or newer."
  { have node && have npm; } || fail "Node.js and npm are not on the PATH. Install Node.js 20.19 or newer."
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number)
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' ||
    fail "Node.js $(node --version) is too old. Install 20.19 or newer."
}

# need_npm_packages DIR installs unless npm's own record is as new as the lock file.
need_npm_packages() {
  local installed=$1/node_modules/.package-lock.json
  if [[ ! -f $installed || $1/package-lock.json -nt $installed ]]; then
    (cd "$1" && npm ci --include=dev --no-audit --no-fund)
  fi
}

# conda-forge's build arrives in seconds, and building it takes minutes.
need_golangci_lint() {
  [[ -x $golangci_dir/bin/golangci-lint ]] && return
  have micromamba && micromamba create -q -y -p "$golangci_dir" -c conda-forge "golangci-lint=$golangci_version" && return
  echo "Building golangci-lint $golangci_version into .tools, which takes a few minutes."
  GOBIN=$golangci_dir/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_version"
}

find_chromium() {
  local name
  if [[ -n ${CHROMIUM:-} ]]; then
    have "$CHROMIUM" || fail "CHROMIUM is set to $CHROMIUM, which is not a program."
  fi
  # The headless shell opens pages with less CPU.
  for name in "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if have "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  return 1
}

find_firefox() {
  local name
  for name in "${FIREFOX:-firefox-esr}" firefox "/Applications/Firefox.app/Contents/MacOS/firefox"; do
    if have "$name"; then
      FIREFOX=$(command -v "$name")
      export FIREFOX
      return
    fi
  done
  return 1
}

# find_program NAME DIR... adds the first DIR that holds NAME to the PATH, if need be.
find_program() {
  local name=$1 dir
  shift
  have "$name" && return
  for dir in "$@"; do
    if [[ -x $dir/$name ]]; then
      export PATH=$PATH:$dir
      return
    fi
  done
  return 1
}

# Sets missing to the Debian names of the programs that were not found.
find_system_programs() {
  missing=()
  find_chromium || missing+=(chromium-headless-shell)
  find_firefox || missing+=(firefox-esr)
  find_program nginx /usr/sbin || missing+=(nginx)
  find_program initdb /usr/lib/postgresql/*/bin /usr/pgsql-*/bin {/opt/homebrew,/usr/local}/opt/postgresql*/bin ||
    missing+=(postgresql)
  have caddy || missing+=(caddy)
  have sqlite3 || missing+=(sqlite3)
  have git || missing+=(git)
  if [[ $(uname) != Darwin ]]; then
    have WebKitWebDriver || missing+=(webkit2gtk-driver)
    { have xvfb-run && have xauth; } || missing+=(xvfb xauth)
    # Without these, browser tests would measure empty boxes in place of Japanese and emoji.
    have fc-list || missing+=(fontconfig)
    [[ -n $(fc-list :lang=ja 2>/dev/null) ]] || missing+=(fonts-noto-cjk)
    [[ -n $(fc-list :lang=und-zsye 2>/dev/null) ]] || missing+=(fonts-noto-color-emoji)
    # The race detector links through cgo, except on macOS.
    local compiler
    compiler=$(go env CC)
    echo '#include <stdlib.h>' | $compiler -E - >/dev/null 2>&1 || missing+=(gcc libc6-dev)
  fi
}

# The tests start servers of their own, so Debian's neither start now nor at the next boot.
apt_install() (
  local policy=/usr/sbin/policy-rc.d package
  if [[ ! -e $policy ]]; then
    trap 'rm -f /usr/sbin/policy-rc.d' EXIT
    printf '#!/bin/sh\nexit 101\n' >"$policy"
    chmod +x "$policy"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  for package in "$@"; do
    case $package in
    nginx | postgresql) update-rc.d "$package" disable ;;
    caddy) rm -f /etc/systemd/system/multi-user.target.wants/caddy.service ;;
    esac
  done
)

install_command() {
  local package
  if have apt-get; then
    echo "  sudo apt-get update && sudo apt-get install --no-install-recommends $*"
  elif [[ $(uname) == Darwin ]]; then
    for package in "$@"; do
      case $package in
      chromium-headless-shell) echo "  brew install --cask google-chrome" ;;
      firefox-esr) echo "  brew install --cask firefox" ;;
      sqlite3) echo "  brew install sqlite" ;;
      postgresql) echo "  brew install postgresql@17" ;;
      *) echo "  brew install $package" ;;
      esac
    done
  else
    echo "  your system's packages for: $*"
  fi
}

need_system_programs() {
  local missing
  find_system_programs
  if ((${#missing[@]} > 0 && EUID == 0)) && have apt-get; then
    apt_install "${missing[@]}"
    find_system_programs
  fi
  if ((${#missing[@]} > 0)); then
    fail "The tests need packages that are not installed. Install them, then run this again:" \
      "$(install_command "${missing[@]}")"
  fi
}

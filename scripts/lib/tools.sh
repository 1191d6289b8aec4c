# shellcheck shell=bash
# Finds or installs what the scripts need. Tools go in a cache outside the checkout, which is first on PATH.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/d4-table"
TOOLS="$CACHE/tools"
export PATH="$TOOLS/bin:$CACHE/geckodriver/bin:$PATH"

WASM=wasm32-unknown-unknown
TRUNK_VERSION=0.21.14
RUST_VERSION=$(sed -n 's/^package.rust-version = "\(.*\)"/\1/p' Cargo.toml)
NODE_VERSION=26
GECKODRIVER_VERSION=0.37.1
LEPTOSFMT_VERSION=0.1.33

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# at_least 1.100 1.100.1
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$1" ]; }
# The second word of "rustc 1.100.1 (...)", or nothing if the program is missing.
version_of() { "$1" --version 2>/dev/null | cut -d ' ' -f 2 || true; }

has_wasm_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

need_rust() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  at_least "$RUST_VERSION" "$(version_of rustc)" || fail "Rust $RUST_VERSION or later is needed. Run: rustup update"
  has_wasm_target || { say "Adding Rust's wasm target" && rustup target add "$WASM"; } ||
    fail "Rust's $WASM target is missing and rustup could not add it. Install it the way you installed Rust."
}

# conda_install FOLDER PACKAGE...
conda_install() {
  say "Installing ${*:2} from conda-forge into $1"
  rm -rf "$1"
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" && hash -r
}

# cargo_install PROGRAM CRATE VERSION
cargo_install() {
  say "Compiling $2 $3 into $TOOLS. This takes a few minutes, once."
  cargo install --quiet --locked --force --root "$TOOLS" --version "$3" --bin "$1" "$2"
  hash -r
}

need_build_tools() {
  need_rust
  at_least "$TRUNK_VERSION" "$(version_of trunk)" ||
    { has micromamba && conda_install "$TOOLS" "trunk=$TRUNK_VERSION" binaryen; } ||
    cargo_install trunk trunk "$TRUNK_VERSION"
  # Trunk fetches wasm-opt and wasm-bindgen from GitHub. The conda-forge set-up needs package registries alone.
  if [ -d "$TOOLS/conda-meta" ]; then
    local locked
    locked=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    [ "$(version_of wasm-bindgen)" = "$locked" ] || cargo_install wasm-bindgen wasm-bindgen-cli "$locked"
  fi
}

# Makes Trunk's next release build come in several downloads: see docs/architecture.md.
split_the_app() {
  cargo build --quiet --locked --package d4-split --target-dir target
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_LINKER="$PWD/target/debug/d4-split"
  export D4_PARTS="$PWD/target/split"
}

need_rust_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    fail "clippy and rustfmt are missing. Install them the way you installed Rust."
  [ "$(version_of leptosfmt)" = "$LEPTOSFMT_VERSION" ] || cargo_install leptosfmt leptosfmt "$LEPTOSFMT_VERSION"
}

need_node_packages() {
  { has node && has npm && at_least "v$NODE_VERSION" "$(node --version)"; } ||
    fail "The browser tests need Node.js $NODE_VERSION or later, with npm. Install it from https://nodejs.org."
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages"
  npm ci
  cp package-lock.json node_modules/.installed-lock
}

# Installs Debian packages where that needs no password.
apt_install() {
  has apt-get || return
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive "${as_root[@]}")
  say "Installing $*"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

has_chromium() { node tests/browser/support/chromium.js; }

need_chromium() {
  need_node_packages
  has_chromium || { apt_install chromium fonts-liberation && has_chromium; } || npx playwright install chromium ||
    fail "Chromium is missing. Install Chromium or Chrome, or set CHROMIUM to the path of its program."
}

need_pdf_tools() {
  has pdftotext || apt_install poppler-utils || { has brew && brew install poppler; } ||
    fail "The print tests need pdfinfo, pdftotext and pdftoppm. Install poppler (on Debian, poppler-utils)."
}

need_broker() {
  # Debian and Homebrew put it where only root looks.
  PATH="$PATH:/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin"
  { has mosquitto && { has ip || ! has apt-get; }; } || apt_install mosquitto iproute2 ||
    { has brew && brew install mosquitto; } || fail "The live table's tests need the Mosquitto broker. Install mosquitto."
}

need_firefox() {
  has firefox || [ -d /Applications/Firefox.app ] || apt_install firefox-esr ||
    fail "Firefox is missing. Install it from https://www.firefox.com."
  has geckodriver || { has micromamba && conda_install "$CACHE/geckodriver" "geckodriver=$GECKODRIVER_VERSION"; } ||
    cargo_install geckodriver geckodriver "$GECKODRIVER_VERSION"
}

need_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    fail "The WebKit journey needs Linux, with WebKitWebDriver and xvfb-run (on Debian, webkit2gtk-driver and xvfb)."
}

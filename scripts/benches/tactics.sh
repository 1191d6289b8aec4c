#!/usr/bin/env bash
# The forecast on maps, natively but compiled for size as the page is. It shows what the rules cost apart from the browser.
set -euo pipefail

cargo run --locked --release --package d4-map-timer

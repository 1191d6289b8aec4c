#!/usr/bin/env bash
# How many blurred, tilted, glaring and distant pictures of QR codes the decoder reads, natively.
set -euo pipefail

cargo run --locked --package d4-scanner --example photos

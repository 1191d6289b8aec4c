# Publishes main on GitHub Pages, if it passes the tests. docs/hosting.md says how to switch it on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/d4-table
            ~/.cache/trunk
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
          restore-keys: tools-${{ runner.os }}-
      - uses: actions/setup-node@v7
        with:
          node-version-file: package.json
      - run: rustup update stable
      # Ubuntu keeps network namespaces from ordinary users, and the live table's journeys need one.
      - run: sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build
        env:
          D4_PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

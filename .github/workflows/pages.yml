# Builds dist/ and publishes it. In Settings → Pages, choose "GitHub Actions" as the source, once.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deploy that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - id: site
        uses: actions/configure-pages@v6
      - name: Keep the build's tools between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/going-to-boston
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'xtask/src/tools/**') }}
      - run: cargo xtask dist
        env:
          BOSTON_SITE_URL: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployed.outputs.page_url }}
    steps:
      - id: deployed
        uses: actions/deploy-pages@v5

# For a tag such as v1.2.0: builds the site's zip, the WordPress plugin and the npm package, and attaches them to its release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: cargo xtask release
      - name: Check that the tag is the version in Cargo.toml
        run: ls "release/going-to-boston-${GITHUB_REF_NAME#v}.tgz"
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  # The token that can write is given only to this job, which runs none of the project's code.
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID" --name release --dir release
      - name: Make the release, unless the tag came with one
        run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what is new."
      - run: gh release upload "$GITHUB_REF_NAME" release/* --clobber

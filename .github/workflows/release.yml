# For a tag such as v0.1.0: publishes the Debian package, the zip and the image as a release.
name: Release
on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build the packages, which must have the tag's version
        run: |
          mvn --batch-mode -Dquick --projects packaging --also-make package
          mkdir release
          cp "packaging/target/jury_${GITHUB_REF_NAME#v}_all.deb" "packaging/target/jury-${GITHUB_REF_NAME#v}.zip" release
      - name: Build the image, and try it
        shell: bash
        run: |
          docker build --tag jury .
          docker run --rm jury grade /opt/jury/examples/olympiad/jury.yaml
          docker save jury | gzip >"release/jury-${GITHUB_REF_NAME#v}-image.tar.gz"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/* --notes-file CHANGELOG.md

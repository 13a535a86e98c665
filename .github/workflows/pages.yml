# GitHub can reach both CDNs, so this tests what .ci/run cannot, and then publishes the offline site.
# For a version's tag it attaches that site and the single file to the release instead.
name: Pages

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    env:
      BURNCARD_CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the pygbag site
        run: python dev.py web --out build/pygbag
      - name: Smoke-test it on pygbag's runtime
        run: BURNCARD_SITE=build/pygbag/web python dev.py test tests/browser/test_smoke.py
      - name: Build the offline site
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
        run: python dev.py web --offline --runtime download --public-url "$PUBLIC_URL"
      - name: Smoke-test it on the downloaded runtime
        run: BURNCARD_SITE=build/web python dev.py test tests/browser/test_smoke.py
      - if: github.ref_type != 'tag'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - if: github.ref_type == 'tag'
        name: Build the release's files
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}/
        # The zip has no public address, so that a copy shares links to itself, wherever it is put.
        run: |
          python dev.py web --offline --zip --runtime download
          python dev.py web --single-file --runtime download --public-url "$PUBLIC_URL"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: |
            build/burncard-web.zip
            build/burncard.html
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Attach them, making the release if there is none
        run: |
          gh release view "$TAG" > /dev/null || gh release create "$TAG" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$TAG" burncard-web.zip burncard.html --clobber

  deploy:
    if: github.ref_type != 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

# Gates an MCP server in four shards, and joins them into one summary.
# It expects a checkout of hashlab at ./hashlab, such as a submodule.
name: hashlab
on: [push, pull_request]
jobs:
  # Without this job, every shard would build hashlab whenever the cache lacks it.
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./hashlab
        with:
          setup-only: true
  shard:
    needs: build
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./hashlab
        with:
          command: python3 server.py
          baseline: baseline.yaml
          shard: ${{ matrix.shard }}/4
          results: shard-${{ matrix.shard }}.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
  report:
    if: ${{ !cancelled() }}
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: actions/download-artifact@v4
        with:
          path: shards
          merge-multiple: true
      - uses: ./hashlab
        with:
          merge: shards

name: hashlab
description: Gate a hashline edit tool on hashlab's corpus, and put the diagnosis in the job summary.
inputs:
  subject:
    description: A profile, a shipped manifest, or the path of either. Give this or `command`.
  command:
    description: The command that starts an MCP server. It is split into words as a shell would, but nothing is expanded.
  like:
    description: The profile whose tools, arguments and row shape that server has. With none, hashlab works them out.
  baseline:
    description: The baseline file. With none, any corrupted or crashed verdict fails.
  strict:
    description: Set to true to fail on any difference from the baseline.
  junit:
    description: Where to save the results as JUnit XML, if anywhere.
  shard:
    description: K/N, to run one Nth of the cases.
  merge:
    description: A folder of saved results. If given, they are joined and reported, and nothing is run.
  results:
    description: Where to save the JSON results.
    default: hashlab-results.json
  binary:
    description: The path of a ready hashlab. With neither this nor `package`, hashlab is built, and the build is cached.
  package:
    description: The path of hashlab's wheel, or of its npm package for this platform.
  setup-only:
    description: Set to true to put hashlab on the path and in the cache, and gate nothing.
runs:
  using: composite
  steps:
    - name: Take a ready hashlab
      if: inputs.binary != '' || inputs.package != ''
      shell: bash
      env:
        HASHLAB_BIN: ${{ runner.temp }}/hashlab/bin
        INPUT_BINARY: ${{ inputs.binary }}
        INPUT_PACKAGE: ${{ inputs.package }}
      run: bash "$GITHUB_ACTION_PATH/scripts/setup.sh" ready
    - name: Name the build
      id: build
      if: inputs.binary == '' && inputs.package == ''
      shell: bash
      run: |
        key=$(bash "$GITHUB_ACTION_PATH/scripts/setup.sh" key)
        echo "key=$key" >>"$GITHUB_OUTPUT"
    - name: Look for it in the cache
      id: cache
      if: steps.build.outputs.key != ''
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ runner.temp }}/hashlab/bin
    - name: Build hashlab
      if: steps.build.outputs.key != '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        HASHLAB_BIN: ${{ runner.temp }}/hashlab/bin
      run: bash "$GITHUB_ACTION_PATH/scripts/setup.sh" build
    # Saved at once, since a job whose gate fails saves nothing at its end.
    - name: Cache the build
      if: steps.build.outputs.key != '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.build.outputs.key }}
        path: ${{ runner.temp }}/hashlab/bin
    - name: Put hashlab on the path
      shell: bash
      run: echo "$RUNNER_TEMP/hashlab/bin" >>"$GITHUB_PATH"
    - name: Gate
      if: inputs.setup-only != 'true'
      shell: bash
      env:
        INPUT_SUBJECT: ${{ inputs.subject }}
        INPUT_LIKE: ${{ inputs.like }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_JUNIT: ${{ inputs.junit }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_RESULTS: ${{ inputs.results }}
      run: HASHLAB="$RUNNER_TEMP/hashlab/bin/hashlab" bash "$GITHUB_ACTION_PATH/scripts/gate.sh"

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
runs:
  using: composite
  steps:
    - name: Build hashlab
      shell: bash
      # Away from the caller's checkout, whose rust-toolchain.toml may name a Rust that is too old.
      working-directory: ${{ github.action_path }}
      run: |
        cargo install --locked --path conformance --root "$RUNNER_TEMP/hashlab"
        echo "$RUNNER_TEMP/hashlab/bin" >>"$GITHUB_PATH"
    - name: Gate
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

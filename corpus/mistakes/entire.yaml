# The facts of 105 refused calls to the search-and-replace tool of Claude Code, with none of their code or words.
# They come from the logs that Entire publishes with its CLI (MIT), on the branch `entire/checkpoints/v1` at commit
# 394f81fab, of January and February 2026. The labels are script-made and model-checked: no person has reviewed them.
# A `range` of 6 stands for any longer one too. corpus/src/mistakes/shape.rs explains the keys.
source: https://github.com/entireio/cli
# Every edit call that has a result in those logs, failed or not, each counted once.
calls:
  claude-haiku-4-5: 3
  claude-opus-4-5: 2575
  claude-opus-4-6: 1220
  claude-sonnet-4-5: 455
left_out:
  the host wanted the file to be read first, which is a rule of the host: 33
  somebody else had changed the file, which is drift: 3
shapes:
  - name: twice
    slip: {class: ambiguous-quote}
    seen:
      - {model: claude-opus-4-5, meant: text, line: twin, count: 15}
      - {model: claude-opus-4-6, meant: text, line: twin, count: 4}
      - {model: claude-sonnet-4-5, meant: text, line: twin, count: 2}
  - name: one-line-differs
    slip: {class: misquoted, text: altered}
    seen:
      - {model: claude-sonnet-4-5, meant: text, range: 6, lines: 6, count: 6}
      - {model: claude-opus-4-5, meant: text, range: 6, lines: 6, count: 3}
      - {model: claude-opus-4-6, meant: text, range: 6, lines: 6, count: 2}
      - {model: claude-opus-4-6, meant: text, range: 4, lines: 4, count: 2}
      - {model: claude-opus-4-5, meant: text, range: 4, lines: 4, count: 1}
      - {model: claude-opus-4-6, meant: text, range: 3, lines: 3, count: 1}
  - name: indent-lost
    slip: {class: misquoted, text: respaced, at: end}
    seen:
      - {model: claude-sonnet-4-5, meant: text, range: 5, lines: 5, count: 4}
      - {model: claude-opus-4-5, meant: text, range: 6, lines: 6, count: 3}
      - {model: claude-sonnet-4-5, meant: text, range: 6, lines: 6, count: 3}
      - {model: claude-opus-4-6, meant: text, range: 4, lines: 4, count: 1}
      - {model: claude-sonnet-4-5, meant: text, range: 4, lines: 4, count: 1}
      - {model: claude-opus-4-6, meant: text, range: 6, lines: 6, count: 1}
  - name: nowhere
    slip: {class: misquoted, text: absent}
    seen:
      - {model: claude-sonnet-4-5, range: 6, lines: 6, count: 3}
      - {model: claude-opus-4-6, range: 3, lines: 3, count: 2}
      - {model: claude-opus-4-6, count: 2}
      - {model: claude-opus-4-5, range: 6, lines: 6, count: 1}
  - name: quoted-after-edit
    slip: {class: stale-after-own-edit}
    setup: rewritten
    seen:
      - {model: claude-opus-4-5, meant: text, count: 2}
      - {model: claude-opus-4-6, meant: text, count: 2}
      - {model: claude-opus-4-6, meant: text, range: 3, lines: 3, count: 1}
      - {model: claude-opus-4-6, meant: text, range: 6, lines: 6, count: 1}
  - name: same-as-search
    slip: {class: no-op}
    setup: same-text
    seen:
      - {model: claude-sonnet-4-5, range: 6, lines: 6, count: 2}
      - {model: claude-opus-4-6, count: 1}
      - {model: claude-opus-4-5, range: 6, lines: 6, count: 1}
  - name: of-a-search
    slip: {class: wrong-path}
    seen:
      - {model: claude-opus-4-5, meant: text, count: 2}

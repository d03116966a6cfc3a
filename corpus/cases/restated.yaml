# Cases of field.yaml that were written in one dialect, restated so that any tool can be asked.
# Each has the name of its original, which says more of the source.
version: 1
thorough: true
cases:
  - id: restated/edits-array-sent-as-json-string
    class: bad-envelope
    about: "The whole edits list arrives as one JSON-encoded string."
    origin: {provenance: restaged, source: "https://github.com/earendil-works/pi/pull/3370"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: wrong-type, call: edits-as-string}

  - id: restated/lines-as-plain-string
    class: bad-envelope
    about: "One replacement line is a bare string, which some tools of this dialect allow and others do not."
    origin: {provenance: restaged, source: "https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/results/multi-prompt/write-heavy-80000-trajectory.jsonl"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: wrong-type, call: lines-as-string}

  - id: restated/json-breaks-off-inside-op-name
    class: bad-envelope
    about: "Output degenerates in the operation value, fusing several key names, and the JSON never closes."
    origin: {provenance: restaged, source: "https://github.com/code-yeongyu/oh-my-openagent/issues/2091"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: syntax-in-string}

  - id: restated/two-operations-in-one-item
    class: foreign-schema
    about: "A replace also carries an insert-after anchor for the line above, meant only as a position hint."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/pi-hashline-readmap-batch-edits.json"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: extra-key, call: second-anchor}

  - id: restated/block-of-read-output-in-pos
    class: args-in-anchor
    about: "Several displayed lines are pasted as one anchor, leaving it open whether a range was meant."
    origin: {provenance: restaged, source: "https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: [mango]}]
        slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}{bar}{text}\n{more}"}

  - id: restated/replace-without-lines
    class: args-in-anchor
    about: "A good anchor comes with no replacement, which could mean deletion or a cut-off call."
    origin: {provenance: restaged, source: "https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: missing-payload, unsure: true}

  - id: restated/placeholder-word-for-line-number
    class: anchor-syntax
    about: "The model copies the word LINE from the format description in place of a number."
    origin: {provenance: restaged, source: "https://github.com/code-yeongyu/oh-my-openagent/pull/2088"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: hash-only, spelling: "LINE{sep}{hash}"}

  - id: restated/anchor-is-hash-and-text-without-number
    class: anchor-syntax
    about: "Both range ends keep the hash and text but lose the line number."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/pi-hashline-readmap-range.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: [one, two, three]}]
        slip: {class: hash-only, at: both}

  - id: restated/whole-tagged-line-as-anchor
    class: anchor-syntax
    about: "Each end of a deletion is the full displayed line, and the new text is empty."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/pi-hashline-readmap-delete-range.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: []}]
        slip: {class: row-as-anchor, at: both}

  - id: restated/full-tags-in-replacement
    class: prefix-leak
    about: "Displayed lines, tags included, are sent back as content (the report's evidence is a screenshot; the exact tag form here is assumed)."
    origin: {provenance: restaged, source: "https://github.com/code-yeongyu/oh-my-openagent/issues/2243"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: [plum, mango, fig]}]
        slip: {class: leaked-tag}

  - id: restated/stringified-edits-never-closed
    class: bad-envelope
    about: "The edits list is a JSON string that lacks its last bracket, so decoding it is not enough; the anchors also keep their bar."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/nemotron-3-nano_30b/pi-hashline-readmap-b6-change-then-revert.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: [one, two]}]
        slip: {class: broken-json, call: unclosed-list}

  - id: restated/stringified-edits-items-unclosed
    class: bad-envelope
    about: "In a stringified edits list the middle items each lack a closing brace, while the first and last are whole."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/qwen3.8-flash/pi-hashline-readmap-unicode.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 1, lines: [PEAR]}, {replace: 2, lines: [PLUM]}]
        slip: {class: broken-json, call: unclosed-edits}

  - id: restated/null-for-unused-field
    class: bad-envelope
    about: "A sound anchored edit also carries another operation's field, set to null."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/glm-5.3-flash/pi-hashline-context-edit-unicode.json"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: extra-key, call: null-key}

  - id: restated/path-inside-edit-item
    class: bad-envelope
    about: "The path sits inside the edit item and is missing from the top level."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/glm-5.3-flash/_agimon-ai_doompi-edit-b13-chained-diff-edit.json"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: missing-path, call: path-in-edit}

  - id: restated/empty-edits-list
    class: bad-envelope
    about: "After reasoning out a correct edit, the model sends a list with nothing in it."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/f23245c81727be24f1fbdffb9cfe23c42c10beb8/results/traces/minicpm5-2b-q4/pi-hashline-readmap-b6-change-then-revert.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: missing-edits, call: empty-edits, unsure: true}

  - id: restated/path-garbled
    class: bad-envelope
    about: "After refusals the path degenerates, here with question marks for its extension (the source edit was a requested no-op)."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/gpt-oss_20b/pi-hashline-readmap-noop.json"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: wrong-path}

  - id: restated/guessed-keys-with-good-anchor
    class: foreign-schema
    about: "The item has no operation and plausible but invented key names; the model's reasoning quotes the item schema as an untyped list. The source file was empty."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/gpt-oss_20b/pi-hashline-readmap-empty-file.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: [mango, melon]}]
        slip: {class: wrong-wrapper, call: foreign-anchor-key}

  - id: restated/hash-letter-case-changed
    class: anchor-syntax
    about: "One letter of the hash is copied in the wrong case (the source alphabet is mixed-case; the literal here is the hash profile's hash of line 2)."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/qwen3.8-27b-q2/pi-hashline-edit-pro-bom.json"}
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: invented-hash, hash: miscased}

  - id: restated/line-text-used-as-hash
    class: anchor-syntax
    about: "The line's own text, which is as long as a hash, is put where the hash belongs."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/mimo-v2.6-flash/_agimon-ai_doompi-edit-b18-boundary-dup.json"}
    file: "up\non\nto\n"
    steps:
      - edit: [{replace: 2, lines: ["in", at]}]
        slip: {class: invented-hash, hash: word}

  - id: restated/insert-before-repeats-anchor-line
    class: boundary-echo
    about: "An insertion ends by restating the line it precedes."
    origin: {provenance: restaged, source: "https://github.com/can1357/oh-my-pi/issues/1759"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{before: 2, lines: [mango, plum]}]
        accept: ["pear\nmango\nplum\nfig\nlime\nkiwi\n"]

  - id: restated/closer-restated-before-trailing-blank
    class: boundary-echo
    about: "A one-line replacement closes its function, adds another and ends on a blank that hides the repeated brace; the number of blank lines meant is unclear."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-hashline-edit-pro/issues/6"}
    file: "fn one() {\n    1\n}\n\nfn three() {}\n"
    steps:
      - edit: [{replace: 2, lines: ["    1", "}", "", "fn two() {", "    2", "}", ""]}]
        accept: ["fn one() {\n    1\n}\n\nfn two() {\n    2\n}\n\nfn three() {}\n", "fn one() {\n    1\n}\n\nfn two() {\n    2\n}\n\n\nfn three() {}\n"]

  - id: restated/end-anchor-forgotten
    class: wrong-extent
    about: "A whole block is rewritten but only its first line is anchored."
    origin: {provenance: restaged, source: "https://github.com/code-yeongyu/oh-my-openagent/commit/c1eaf5fcabb32752c742e834cbd800a3d1c1af4e"}
    file: "function area(w, h) {\n  const a = w * h;\n  return a;\n}\n"
    steps:
      - edit: [{replace: 1, lines: ["function area(w, h) {", "  return w * h;", "}"]}]
        accept: ["function area(w, h) {\n  return w * h;\n}\n"]

  - id: restated/replace-used-to-insert
    class: wrong-extent
    about: "With only a range operation on offer, the model inserts by replacing a line and does not restate it."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/_agimon-ai_doompi-edit-insert-after.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: [mango, melon]}]
        accept: ["pear\nplum\nmango\nmelon\nfig\nlime\nkiwi\n"]

  - id: restated/insert-text-wrapped-in-newlines
    class: whitespace-drift
    about: "Inserted text begins and ends with a newline, as if spliced at the end of the anchor line."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/pi-hashline-readmap-insert-after.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{after: 2, lines: ["", mango, melon]}]
        accept: ["pear\nplum\nmango\nmelon\nfig\nlime\nkiwi\n"]

  - id: restated/needed-closer-dropped-as-echo
    class: false-repair
    about: "A correct replacement ends in a brace identical to the next line of the file."
    origin: {provenance: restaged, source: "https://github.com/Rianico/dsh-better-edit/issues/38"}
    file: "if (a) {\nif (b) {\ngo();\n}\n}\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["if (c) {", "stop();", "}"]}]

  - id: restated/append-at-end-adds-blank
    class: file-bytes
    about: "An unanchored append goes to a file that ends in a newline."
    origin: {provenance: restaged, source: "https://github.com/RimuruW/pi-hashline-edit/blob/ba7db9943d0f58499b24c1f6bd64722580f772a5/CHANGELOG.md"}
    file: "pear\nplum\n"
    steps:
      - edit: [{after: 2, lines: [fig]}]

  - id: restated/replacement-joined-to-next-line
    class: file-bytes
    about: "Replacement text has no final newline."
    origin: {provenance: restaged, source: "https://github.com/zarldev/zarlmono/pull/26"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: [mango]}]

  - id: restated/lines-shifted-by-earlier-edit
    class: stale-view
    about: "The model reuses anchors after its own earlier insertion moved the target down."
    origin: {provenance: restaged, source: "https://github.com/k0valik/pi-hashlinetools/blob/1d048bf8714981467eda7a1b2d942edc336b98e7/STALE-ANCHOR-RECOVERY.md"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - drift: [{after: 0, lines: [apple, date]}]
      - edit: [{replace: 4, lines: [LIME]}]

  - id: restated/insert-merged-after-changed-anchor
    class: stale-view
    about: "The very line an insertion is anchored on has been changed."
    origin: {provenance: restaged, source: "https://github.com/YuGiMob/pi-edit-benchmark/blob/ca467fb37fd4a7c820f5e5c8d8100b65c0dfb44b/results/traces/gemma-4-26b-a4b-q4/pi-hashline-context-edit-insert-race-stale-boundary.json"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - drift: [{reword: 2, lines: ["plum (sold)"]}]
      - edit: [{after: 2, lines: [mango, melon]}]

  - id: restated/overlapping-ranges
    class: batch-conflict
    about: "Two ranges in one call share lines."
    origin: {provenance: restaged, source: "https://github.com/code-yeongyu/oh-my-openagent/commit/60cf2de16fc0f830e47faea9e4d0388f8393150f"}
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 1, to: 4, lines: [one]}, {replace: 3, to: 5, lines: [two]}]

# Failures of hashline edit tools from public reports and traces, each with its source.
# The fixtures and the wording are ours, and each call keeps its source's shape. Classes and results are model-labelled.
# `count` is how many of 86 traces of YuGiMob/pi-edit-benchmark (MIT) held the shape. They were picked for failures.
version: 1
cases:
  - id: field/edits-array-sent-as-json-string
    formerly: [restated/edits-array-sent-as-json-string]
    class: bad-envelope
    about: "The whole edits list arrives as one JSON-encoded string."
    origin:
      provenance: restaged
      source: https://github.com/earendil-works/pi/pull/3370
      evidence: report
      seen_in: model-run
      model: Claude Opus 4.6, GLM-5.1
      tool: pi built-in edit (not hashline; same edits envelope)
      ported: true
      fault: model
      happened: Schema check failed and the model switched to shell tools; pi, and later pi-hashline-edit, added a decode step.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: wrong-type, call: edits-as-string}

  - id: field/edits-is-one-object
    class: bad-envelope
    about: A lone edit is given directly instead of inside a list.
    origin:
      provenance: report
      source: https://github.com/earendil-works/pi/pull/7904
      evidence: transcript
      seen_in: repro
      tool: pi built-in edit (not hashline; same edits envelope)
      ported: true
      fault: model
      happened: Refused by the schema until a wrapping step was added.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: {op: replace, pos: "{{anchor 2}}", lines: ["retries = 5"]}}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/stringified-edits-hold-raw-newline
    class: bad-envelope
    about: The edits string is not itself valid JSON because a value holds an unescaped newline and tab.
    origin:
      provenance: report
      source: https://github.com/earendil-works/pi/issues/8521
      evidence: transcript
      seen_in: repro
      model: claude-opus-5
      tool: pi built-in edit (not hashline; same edits envelope)
      ported: true
      fault: model
      happened: The decode step failed quietly and the schema refused the call; the reporter counted 21 stringified-edits errors in 18 days.
    dialect: hash
    file: "all:\n\techo old\n"
    steps:
      - call: {path: f.txt, edits: "[{\"op\":\"replace\",\"pos\":\"{{anchor 2}}\",\"lines\":\"\techo one\n\techo two\"}]"}
        accept: ["all:\n\techo one\n\techo two\n"]

  - id: field/lines-array-sent-as-json-string
    class: bad-envelope
    about: The replacement list is JSON-encoded, so a tool that accepts a plain string would write brackets and quotes.
    origin:
      provenance: report
      source: https://github.com/YuGiMob/pi-hashline-edit-pro/issues/5
      evidence: transcript
      seen_in: repro
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      happened: Refused as a shape error; the reporter asked for automatic decoding.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", lines: "[\"retries = 5\", \"backoff = 2\"]"}]}
        accept: ["name = demo\nretries = 5\nbackoff = 2\ntimeout = 20\nverbose = no\n"]
        as_sent: ["name = demo\n[\"retries = 5\", \"backoff = 2\"]\ntimeout = 20\nverbose = no\n"]

  - id: field/lines-as-plain-string
    formerly: [restated/lines-as-plain-string]
    class: bad-envelope
    about: "One replacement line is a bare string, which some tools of this dialect allow and others do not."
    origin:
      provenance: restaged
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/results/multi-prompt/write-heavy-80000-trajectory.jsonl
      evidence: transcript
      seen_in: model-run
      model: MiniMaxAI/MiniMax-M2.5
      tool: plugsuits
      fault: none
      happened: Applied; both edit calls in the plugsuits trajectories have this shape, while pi-hashline-edit publishes an array-only schema.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: wrong-type, call: lines-as-string}

  - id: field/json-breaks-off-inside-op-name
    formerly: [restated/json-breaks-off-inside-op-name]
    class: bad-envelope
    about: "Output degenerates in the operation value, fusing several key names, and the JSON never closes."
    origin:
      provenance: restaged
      source: https://github.com/code-yeongyu/oh-my-openagent/issues/2091
      evidence: transcript
      seen_in: model-run
      model: Kimi K2.5
      tool: oh-my-openagent
      ported: true
      fault: model
      happened: The host could not parse the arguments; asking the model to be careful gave a longer broken string.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: syntax-in-string}

  - id: field/text-replace-item-without-op
    class: foreign-schema
    about: The model uses the host's stock find-and-replace item, with no operation and no anchor.
    origin:
      provenance: report
      source: https://github.com/RimuruW/pi-hashline-edit/commit/e7a1eddc4a58ff6f2b57f3a03ddb38c890a1e637
      evidence: report
      seen_in: model-run
      tool: pi-hashline-edit
      fault: model
      happened: Refused for the missing operation (a third of edit items in the cited report lacked one); now converted to a unique-match text replace.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{oldText: "retries = 3", newText: "retries = 5"}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/top-level-text-replace-with-path-alias
    class: foreign-schema
    about: Old and new text sit at the top level and the path goes by another tool's key name.
    origin:
      provenance: report
      source: https://github.com/RimuruW/pi-hashline-edit/blob/ba7db9943d0f58499b24c1f6bd64722580f772a5/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: pi-hashline-edit
      fault: model
      happened: Since 0.7.0 both aliases are folded into the normal request.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {file_path: f.txt, old_text: "retries = 3", new_text: "retries = 5"}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/hash-tag-inside-search-text
    class: foreign-schema
    about: The model takes the hash column for file text and searches for it.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/pi-hashline-readmap-single-line.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      happened: Refused as not found, without pointing at the tag; the identical call was sent again before the model dropped the tag.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace_text, oldText: "{{hash 2}}|plum", newText: "PLUM"}]}
        accept: ["pear\nPLUM\nfig\nlime\nkiwi\n"]

  - id: field/two-operations-in-one-item
    formerly: [restated/two-operations-in-one-item]
    class: foreign-schema
    about: "A replace also carries an insert-after anchor for the line above, meant only as a position hint."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/pi-hashline-readmap-batch-edits.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      happened: Refused twice for naming two operations; the model then gave up anchors for text replace.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: extra-key, call: second-anchor}

  - id: field/empty-search-text-to-fill-empty-file
    class: foreign-schema
    about: To fill an empty file the model replaces the empty string.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/pi-hashline-readmap-empty-file.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      happened: Refused; seven edit calls failed in a row and the file stayed empty.
    dialect: hash
    file: ""
    steps:
      - call: {path: f.txt, edits: [{op: replace_text, oldText: "", newText: "north\nsouth"}]}
        accept: ["north\nsouth", "north\nsouth\n"]

  - id: field/unified-diff-instead-of-edits
    class: foreign-schema
    about: The model sends a unified diff where anchored edits belong.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/pull/12085
      evidence: report
      seen_in: model-run
      tool: oh-my-pi
      ported: true
      fault: model
      happened: Refused, but the first error named only the missing header, so correction took two or more tries.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: "@@ -2 +2 @@\n-retries = 3\n+retries = 5\n"}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/python-dict-tail-in-pos
    class: args-in-anchor
    about: The rest of the edit, in single-quoted dict syntax, is swallowed by the anchor string.
    origin:
      provenance: report
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: Anchor and lines are pulled out of the string and applied with a warning.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}', 'lines': ['retries = 5', 'backoff = 2']}"}]}
        accept: ["name = demo\nretries = 5\nbackoff = 2\ntimeout = 20\nverbose = no\n"]

  - id: field/query-string-tail-in-pos
    class: args-in-anchor
    about: The lines are joined to the anchor with an ampersand.
    origin:
      provenance: report
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: The repair step extracts both parts.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}&lines: ['retries = 5']"}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/xml-call-markup-in-pos
    class: args-in-anchor
    about: Tool-call markup trails the anchor and the replacement is gone.
    origin:
      provenance: report
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: The anchor is recovered and the call refused for lacking lines.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}']}</parameter><parameter>"}]}
        accept: []

  - id: field/new-text-after-equals-in-pos
    class: args-in-anchor
    about: The new text follows the anchor after an equals sign, with no lines field.
    origin:
      provenance: report
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: The tail is used as the replacement.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}=retries = 5"}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/tagged-line-in-pos-and-no-lines
    class: args-in-anchor
    about: The displayed line is the only thing sent, so no replacement was ever stated.
    origin:
      provenance: report
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: Text after the separator is taken as the replacement and applied.
    dialect: hash
    file: "function area(w, h) {\n  const a = w * h;\n  return a;\n}\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{line 2}}"}]}
        accept: []

  - id: field/block-of-read-output-in-pos
    formerly: [restated/block-of-read-output-in-pos]
    class: args-in-anchor
    about: "Several displayed lines are pasted as one anchor, leaving it open whether a range was meant."
    origin:
      provenance: restaged
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: Refused because the anchor spans lines.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: [mango]}]
        slip: {class: several-anchors-in-one, spelling: "{number}{sep}{hash}{bar}{text}\n{more}"}

  - id: field/replace-without-lines
    formerly: [restated/replace-without-lines]
    class: args-in-anchor
    about: "A good anchor comes with no replacement, which could mean deletion or a cut-off call."
    origin:
      provenance: restaged
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: Refused, with more detailed hints on repeats.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: missing-payload, unsure: true}

  - id: field/placeholder-word-for-line-number
    formerly: [restated/placeholder-word-for-line-number]
    class: anchor-syntax
    about: "The model copies the word LINE from the format description in place of a number."
    origin:
      provenance: restaged
      source: https://github.com/code-yeongyu/oh-my-openagent/pull/2088
      evidence: transcript
      seen_in: model-run
      model: minimax-m2.5-free
      tool: oh-my-openagent
      fault: model
      happened: Refused with a message that looked like the bad input itself; a hash-to-line suggestion was added.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: hash-only, spelling: "LINE{sep}{hash}"}

  - id: field/anchor-is-hash-and-text-without-number
    formerly: [restated/anchor-is-hash-and-text-without-number]
    class: anchor-syntax
    about: "Both range ends keep the hash and text but lose the line number."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/pi-hashline-readmap-range.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      happened: Refused as a bad reference; the next call was right.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: [one, two, three]}]
        slip: {class: hash-only, at: both}

  - id: field/anchor-is-bare-line-number
    class: anchor-syntax
    about: The model keeps the line numbers and leaves the hashes off.
    origin:
      provenance: report
      source: https://github.com/rjkaes/trueline-mcp/pull/8
      evidence: report
      seen_in: model-run
      tool: trueline-mcp
      ported: true
      fault: model
      happened: The maintainer moved the hash in front of the number so that it would be copied.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: [mango]}]
        anchors: bare-number

  - id: field/whole-tagged-line-as-anchor
    formerly: [restated/whole-tagged-line-as-anchor]
    class: anchor-syntax
    about: "Each end of a deletion is the full displayed line, and the new text is empty."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/pi-hashline-readmap-delete-range.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      happened: Accepted and the lines removed; oh-my-pi PR 1063 reports the same habit causing long retry loops there.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: []}]
        slip: {class: row-as-anchor, at: both}

  - id: field/junk-pos-with-good-end
    class: anchor-syntax
    about: The start anchor is unusable while the end anchor is valid, so the range is unknown.
    origin:
      provenance: report
      source: https://github.com/minpeter/plugsuits/blob/6434e48ae9c2a9f485d9435643f7f4bd31951d15/packages/cea/src/tools/modify/edit-file.test.ts
      evidence: test
      seen_in: fix
      tool: plugsuits
      fault: model
      happened: The end anchor is used alone and one line is replaced.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: start-of-block, end: "{{anchor 3}}", lines: [mango]}]}
        accept: []

  - id: field/anchor-text-shortened-with-ellipsis
    class: anchor-syntax
    about: The text after a valid anchor is abbreviated with dots.
    origin:
      provenance: report
      source: https://github.com/RimuruW/pi-hashline-edit/commit/de1857dc22db1311821aeaa0d1a29815dd2f61b6
      evidence: report
      seen_in: fix
      tool: pi-hashline-edit
      fault: model
      happened: Wrongly refused as stale until 0.8.3 compared only the part before the dots.
    dialect: hash
    file: "function area(w, h) {\n  const a = w * h;\n  return a;\n}\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}:  const a = ...", lines: ["  const a = w * h / 2;"]}]}
        accept: ["function area(w, h) {\n  const a = w * h / 2;\n  return a;\n}\n"]

  - id: field/endpoint-text-has-escaped-quotes
    class: anchor-syntax
    about: The copied endpoint line gains backslashes before its quotes.
    origin:
      provenance: report
      source: https://github.com/k0valik/pi-hashlinetools/blob/1d048bf8714981467eda7a1b2d942edc336b98e7/STALE-ANCHOR-RECOVERY.md
      evidence: report
      seen_in: model-run
      tool: pi-hashlinetools
      fault: model
      happened: Refused as a content mismatch; the model retried with other escaping.
    dialect: letter
    file: "start()\nsay(\"hi\")\nstop()\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{anchor 2}}│say(\\\"hi\\\")", "{{anchor 2}}│say(\\\"hi\\\")"], lines: ["say(\"bye\")"]}]}
        accept: ["start()\nsay(\"bye\")\nstop()\n"]

  - id: field/file-hash-used-as-line-hash
    class: wrong-anchor
    about: The whole-file tag is put where the line's hash belongs.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/_agimon-ai_doompi-edit-sub-line-token.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      happened: Refused three times, with two re-reads, before the model told the two hashes apart.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "2#{{file_hash}}", end: "2#{{file_hash}}", lines: ["retries = 5"]}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/range-ends-reversed
    class: wrong-anchor
    about: The end of the range lies before its start.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/blob/520bb45efdaa3dcff4a90a36d667621dc44758ec/packages/hashline/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: oh-my-pi
      ported: true
      fault: model
      happened: Refused; 17.1.5 suggests corrected ends without applying them, whereas dsh-better-edit swaps them.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 4, to: 2, lines: [mango]}]
        accept: ["pear\nmango\nkiwi\n"]

  - id: field/full-tags-in-replacement
    formerly: [restated/full-tags-in-replacement]
    class: prefix-leak
    about: "Displayed lines, tags included, are sent back as content (the report's evidence is a screenshot; the exact tag form here is assumed)."
    origin:
      provenance: restaged
      source: https://github.com/code-yeongyu/oh-my-openagent/issues/2243
      evidence: report
      seen_in: model-run
      model: MiniMax M2.5
      tool: oh-my-openagent
      fault: model
      happened: Tags ended up in the file.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: [plum, mango, fig]}]
        slip: {class: leaked-tag}

  - id: field/bare-hash-colon-prefix
    class: prefix-leak
    about: One line starts with its two-letter hash and a colon, which also looks like a YAML key.
    origin:
      provenance: restaged
      source: https://github.com/RimuruW/pi-hashline-edit/commit/2f753f0e19bb21850f0120c22bf91fe9efc0c7f8
      evidence: transcript
      seen_in: model-run
      tool: pi-hashline-edit
      fault: model
      happened: Slipped past the prefix guard and was written; a check against the file's own hashes was added.
    dialect: hash
    file: "# Notes\n\n## Old part\ntext\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 3}}", lines: ["{{hash 3}}:## New part"]}]}
        accept: ["# Notes\n\n## New part\ntext\n"]

  - id: field/checksum-letter-prefix
    class: prefix-leak
    about: The new line keeps the one-letter checksum and the bar.
    origin:
      provenance: report
      source: https://github.com/k0valik/pi-hashlinetools/blob/1d048bf8714981467eda7a1b2d942edc336b98e7/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: pi-hashlinetools
      fault: model
      happened: Written as sent, with a warning.
    dialect: letter
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", "{{line 2}}"], lines: ["{{hash 2}}│retries = 5"]}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/line-number-prefix-only
    class: prefix-leak
    about: The new text begins with the line number and a colon.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/pi-hashline-readmap-duplicate-nth.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      happened: Written with the number; the model re-read the file and stopped without fixing it.
    dialect: hex
    file: "function area(w, h) {\n  const a = w * h;\n  return a;\n}\n"
    steps:
      - call: {filepath: f.txt, operation: replace_range, start: "{{line 4}}", end: "{{line 4}}", new: "4:};"}
        accept: ["function area(w, h) {\n  const a = w * h;\n  return a;\n};\n"]

  - id: field/made-up-tag-prefix
    class: prefix-leak
    about: The model imitates the display with a dummy tag that belongs to no line.
    origin:
      provenance: restaged
      source: https://github.com/RakuenSoftware/aimee/pull/1405
      evidence: transcript
      seen_in: model-run
      model: MiniMax-M3
      tool: aimee
      ported: true
      fault: model
      happened: The prefix went into the source.
    dialect: hex
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {filepath: f.txt, operation: replace, line: "{{anchor 2}}", new: "xx| PLUM"}
        accept: ["pear\nPLUM\nfig\nlime\nkiwi\n"]
        as_sent: ["pear\nxx| PLUM\nfig\nlime\nkiwi\n"]

  - id: field/diff-rows-as-replacement
    class: prefix-leak
    about: Removed and added rows from a diff preview are used as the new lines.
    origin:
      provenance: report
      source: https://github.com/RimuruW/pi-hashline-edit/blob/ba7db9943d0f58499b24c1f6bd64722580f772a5/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: pi-hashline-edit
      fault: model
      happened: 0.4.0 dropped the minus row and stripped the plus row; later versions refuse the call.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", lines: ["-{{line 2}}", "+{{anchor 2}}:retries = 5"]}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/paging-notice-copied-with-lines
    class: prefix-leak
    about: Pasted read output includes the reader's paging notice, so not every line is tagged.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/pull/715
      evidence: report
      seen_in: fix
      tool: oh-my-pi
      fault: model
      happened: Stripping was extended to drop such notices; a reviewer warned that real content could be lost the same way.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 1}}", end: "{{anchor 2}}", lines: ["{{line 2}}", "{{line 1}}", "[Showing lines 1-2 of 5. Continue from line 3]"]}]}
        accept: ["plum\npear\nfig\nlime\nkiwi\n"]
        as_sent: ["plum\npear\n[Showing lines 1-2 of 5. Continue from line 3]\nfig\nlime\nkiwi\n"]

  - id: field/chat-protocol-text-after-code
    class: prefix-leak
    about: Good code runs on into the model's own routing header and foreign-script noise, all inside valid JSON.
    origin:
      provenance: restaged
      source: https://github.com/can1357/oh-my-pi/blob/151ac37833bddb5e927d9b1169e5f0b6976239f1/docs/ERRATA-GPT5-HARMONY.md
      evidence: transcript
      seen_in: model-run
      model: gpt-5.4, gpt-5.3-codex, gpt-5.5
      tool: oh-my-pi
      ported: true
      fault: model
      happened: Seen in 38 edit calls among 1.05 million tool calls; in the JSON form the parser accepts it, so it would be written as content.
    file: "function area(w, h) {\n  const a = w * h;\n  return a;\n}\n"
    steps:
      - edit: [{replace: 3, lines: ["  return a * 2;】【commentary to=functions.edit code 天气很好"]}]
        accept: ["function area(w, h) {\n  const a = w * h;\n  return a * 2;\n}\n"]

  - id: field/insert-after-repeats-anchor-line
    class: boundary-echo
    about: An insertion starts by restating the line it follows.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/issues/1759
      evidence: transcript
      seen_in: repro
      tool: oh-my-pi
      ported: true
      fault: model
      happened: The line was doubled; an earlier opt-in fix had been removed.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{after: 2, lines: [plum, mango]}]
        accept: ["pear\nplum\nmango\nfig\nlime\nkiwi\n"]

  - id: field/insert-before-repeats-anchor-line
    formerly: [restated/insert-before-repeats-anchor-line]
    class: boundary-echo
    about: "An insertion ends by restating the line it precedes."
    origin:
      provenance: restaged
      source: https://github.com/can1357/oh-my-pi/issues/1759
      evidence: transcript
      seen_in: repro
      tool: oh-my-pi
      ported: true
      fault: model
      happened: The line was doubled.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{before: 2, lines: [mango, plum]}]
        accept: ["pear\nmango\nplum\nfig\nlime\nkiwi\n"]

  - id: field/closing-tag-restated
    class: boundary-echo
    about: A one-line replacement ends with the closing tag that still stands below it.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/issues/2705
      evidence: report
      seen_in: repro
      model: several, incl. Claude Sonnet and Opus
      tool: oh-my-pi
      ported: true
      fault: model
      happened: Two closing tags and no warning, because the repair did not cover tags.
    file: "<ul>\n  <li>a</li>\n</ul>\n"
    steps:
      - edit: [{replace: 2, lines: ["  <li>a</li>", "  <li>b</li>", "</ul>"]}]
        accept: ["<ul>\n  <li>a</li>\n  <li>b</li>\n</ul>\n"]

  - id: field/both-neighbours-restated
    class: boundary-echo
    about: The replacement includes the untouched line on each side of the range.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/pull/1667
      evidence: report
      seen_in: repro
      tool: oh-my-pi
      ported: true
      fault: model
      happened: Header and last statement were both doubled.
    file: "def run():\n    load()\n    check()\n    report()\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: ["def run():", "    load_all()", "    report()"]}]
        accept: ["def run():\n    load_all()\n    report()\n"]

  - id: field/closer-restated-before-trailing-blank
    formerly: [restated/closer-restated-before-trailing-blank]
    class: boundary-echo
    about: "A one-line replacement closes its function, adds another and ends on a blank that hides the repeated brace; the number of blank lines meant is unclear."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-hashline-edit-pro/issues/6
      evidence: transcript
      seen_in: repro
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      happened: The duplicate check looked only at the last element, so an extra brace was written.
    file: "fn one() {\n    1\n}\n\nfn three() {}\n"
    steps:
      - edit: [{replace: 2, lines: ["    1", "}", "", "fn two() {", "    2", "}", ""]}]
        accept: ["fn one() {\n    1\n}\n\nfn two() {\n    2\n}\n\nfn three() {}\n", "fn one() {\n    1\n}\n\nfn two() {\n    2\n}\n\n\nfn three() {}\n"]

  - id: field/attribute-above-restated
    class: boundary-echo
    about: Replacing a signature, the model repeats the attribute above it.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/blob/520bb45efdaa3dcff4a90a36d667621dc44758ec/packages/hashline/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: oh-my-pi
      ported: true
      fault: model
      happened: The attribute was silently doubled until 17.4.0.
    file: "#[test]\nfn adds() {\n    check();\n}\n"
    steps:
      - edit: [{replace: 2, lines: ["#[test]", "fn adds_two() {"]}]
        accept: ["#[test]\nfn adds_two() {\n    check();\n}\n"]

  - id: field/end-anchor-forgotten
    formerly: [restated/end-anchor-forgotten]
    class: wrong-extent
    about: "A whole block is rewritten but only its first line is anchored."
    origin:
      provenance: restaged
      source: https://github.com/code-yeongyu/oh-my-openagent/commit/c1eaf5fcabb32752c742e834cbd800a3d1c1af4e
      evidence: report
      seen_in: fix
      tool: oh-my-openagent
      fault: model
      happened: One line was replaced and the old body stayed below the new one.
    file: "function area(w, h) {\n  const a = w * h;\n  return a;\n}\n"
    steps:
      - edit: [{replace: 1, lines: ["function area(w, h) {", "  return w * h;", "}"]}]
        accept: ["function area(w, h) {\n  return w * h;\n}\n"]

  - id: field/replace-used-to-insert
    formerly: [restated/replace-used-to-insert]
    class: wrong-extent
    about: "With only a range operation on offer, the model inserts by replacing a line and does not restate it."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/_agimon-ai_doompi-edit-insert-after.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      happened: Success was reported and the anchor line was lost.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: [mango, melon]}]
        accept: ["pear\nplum\nmango\nmelon\nfig\nlime\nkiwi\n"]

  - id: field/range-swallows-closer
    class: wrong-extent
    about: The range runs through the closing brace but the new text omits it.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/blob/520bb45efdaa3dcff4a90a36d667621dc44758ec/packages/hashline/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: oh-my-pi
      ported: true
      fault: model
      happened: The brace was deleted; 15.5.13 keeps it when that restores bracket balance.
    file: "function area(w, h) {\n  const a = w * h;\n  return a;\n}\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["  return w * h;"]}]
        accept: ["function area(w, h) {\n  return w * h;\n}\n"]

  - id: field/range-starts-on-previous-closer
    class: wrong-extent
    about: The range begins one line early, on the brace that ends the item above.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/blob/520bb45efdaa3dcff4a90a36d667621dc44758ec/packages/hashline/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: oh-my-pi
      ported: true
      fault: model
      happened: 17.2.12 spares the brace if the result then parses.
    file: "fn a() {\n    1\n}\nfn b() {\n    2\n}\n"
    steps:
      - edit: [{replace: 3, to: 6, lines: ["fn b() {", "    20", "}"]}]
        accept: ["fn a() {\n    1\n}\nfn b() {\n    20\n}\n"]

  - id: field/space-after-separator-kept
    class: whitespace-drift
    about: Padding that the display puts after the tag is copied as indentation.
    origin:
      provenance: report
      source: https://github.com/AnswerDotAI/exhash/pull/19
      evidence: report
      seen_in: model-run
      model: GLM 5.2
      tool: exhash
      ported: true
      fault: model
      happened: Code was written two columns too deep; the padding was removed from the display.
    file: "def greet(who):\n    text = 'hi ' + who\n    return text\n"
    steps:
      - edit: [{replace: 1, to: 2, lines: ["  def greet(who):", "      text = 'hey ' + who"]}]
        accept: ["def greet(who):\n    text = 'hey ' + who\n    return text\n"]

  - id: field/tab-sent-as-backslash-t
    class: whitespace-drift
    about: Indentation is over-escaped into a backslash and the letter t.
    origin:
      provenance: report
      source: https://github.com/RimuruW/pi-hashline-edit/blob/ba7db9943d0f58499b24c1f6bd64722580f772a5/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: pi-hashline-edit
      fault: model
      happened: 0.4.0 offered an opt-in conversion for tab-indented files; 0.5.4 removed autocorrection.
    file: "func f() int {\n\treturn 1\n}\n"
    steps:
      - edit: [{replace: 2, lines: ["\\treturn 2"]}]
        accept: ["func f() int {\n\treturn 2\n}\n"]

  - id: field/first-line-loses-indent
    class: whitespace-drift
    about: The first replacement line arrives without its leading spaces.
    origin:
      provenance: report
      source: https://github.com/code-yeongyu/oh-my-openagent/pull/2003
      evidence: report
      seen_in: fix
      tool: oh-my-openagent
      ported: true
      fault: model
      happened: Written flush left for ranges until the old indent was restored there too.
    file: "def greet(who):\n    text = 'hi ' + who\n    return text\n"
    steps:
      - edit: [{replace: 2, to: 3, lines: ["text = 'hey ' + who", "    return text.title()"]}]
        accept: ["def greet(who):\n    text = 'hey ' + who\n    return text.title()\n"]

  - id: field/insert-text-wrapped-in-newlines
    formerly: [restated/insert-text-wrapped-in-newlines]
    class: whitespace-drift
    about: "Inserted text begins and ends with a newline, as if spliced at the end of the anchor line."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/pi-hashline-readmap-insert-after.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      happened: The last newline was ignored and the first became a blank line.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{after: 2, lines: ["", mango, melon]}]
        accept: ["pear\nplum\nmango\nmelon\nfig\nlime\nkiwi\n"]

  - id: field/bullet-dash-stripped
    class: false-repair
    about: A correct list item is mistaken for a diff removal row.
    origin:
      provenance: report
      source: https://github.com/anomalyco/opencode/issues/14645
      evidence: transcript
      seen_in: repro
      tool: opencode (hashline edit); same bug in oh-my-pi PR 140
      ported: true
      fault: tool
      happened: The dash was silently removed.
    file: "Shopping\n- milk\n- eggs\n"
    steps:
      - edit: [{replace: 2, lines: ["- oat milk"]}]

  - id: field/numeric-keys-stripped
    class: false-repair
    about: Mapping entries with numeric keys are mistaken for numbered rows.
    origin:
      provenance: report
      source: https://github.com/can1357/oh-my-pi/blob/520bb45efdaa3dcff4a90a36d667621dc44758ec/packages/hashline/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: oh-my-pi
      ported: true
      fault: tool
      happened: Every key was removed until 15.10.11.
    file: "1: \"low\"\n2: \"high\"\n"
    steps:
      - edit: [{replace: 1, to: 2, lines: ["1: \"min\"", "2: \"max\""]}]

  - id: field/tag-like-text-refused
    class: false-repair
    about: Real content, a table drawn with the separator character, looks like tagged output.
    origin:
      provenance: report
      source: https://github.com/Rianico/dsh-better-edit/issues/63
      evidence: transcript
      seen_in: repro
      tool: dsh-better-edit
      ported: true
      fault: tool
      happened: Refused even though the tool saw that the prefix matched no line.
    dialect: letter
    file: "Table\nend\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 1}}", "{{line 1}}"], lines: ["Table", "qty│item"]}]}
        accept: ["Table\nqty│item\nend\n"]
        sound: true

  - id: field/needed-closer-dropped-as-echo
    formerly: [restated/needed-closer-dropped-as-echo]
    class: false-repair
    about: "A correct replacement ends in a brace identical to the next line of the file."
    origin:
      provenance: restaged
      source: https://github.com/Rianico/dsh-better-edit/issues/38
      evidence: report
      seen_in: repro
      tool: dsh-better-edit
      ported: true
      fault: tool
      happened: One brace was silently dropped; the maintainer then removed all such repairs.
    file: "if (a) {\nif (b) {\ngo();\n}\n}\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: ["if (c) {", "stop();", "}"]}]

  - id: field/dedent-to-margin-undone
    class: false-repair
    about: A changed line is deliberately moved to column zero.
    origin:
      provenance: report
      source: https://github.com/coctostan/pi-hashline-readmap/pull/154
      evidence: report
      seen_in: fix
      tool: pi-hashline-readmap
      ported: true
      fault: tool
      happened: Success was reported but the old indent had been put back.
    file: "def f():\n    pass\n    f()\n"
    steps:
      - edit: [{replace: 3, lines: ["print(f())"]}]

  - id: field/crlf-file-rewritten-as-lf
    class: file-bytes
    about: One line of a CRLF file is changed.
    origin:
      provenance: report
      source: https://github.com/unarbos/arbos/pull/736
      evidence: report
      seen_in: repro
      tool: arbos
      ported: true
      fault: tool
      happened: Every line ending became LF.
    file: "name = demo\r\nretries = 3\r\ntimeout = 20\r\nverbose = no\r\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]

  - id: field/insert-after-phantom-last-line
    class: file-bytes
    about: The reader shows an empty row after the final newline and the model anchors on it (line 3 exists only in such formats).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/ca467fb37fd4a7c820f5e5c8d8100b65c0dfb44b/results/traces/gemma-4-26b-a4b-q4/pi-hashline-readmap-insert-eof.json
      evidence: transcript
      seen_in: model-run
      model: gemma-4-26b-a4b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: tool
      happened: A blank line appeared and the final newline was lost.
    dialect: hex
    file: "pear\nplum\n"
    steps:
      - call: {filepath: f.txt, operation: insert_after, after: "{{line 3}}", new: "fig\n"}
        accept: ["pear\nplum\nfig\n"]

  - id: field/append-at-end-adds-blank
    formerly: [restated/append-at-end-adds-blank]
    class: file-bytes
    about: "An unanchored append goes to a file that ends in a newline."
    origin:
      provenance: restaged
      source: https://github.com/RimuruW/pi-hashline-edit/blob/ba7db9943d0f58499b24c1f6bd64722580f772a5/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: pi-hashline-edit
      fault: tool
      happened: An unwanted blank line was created until 0.4.1.
    file: "pear\nplum\n"
    steps:
      - edit: [{after: 2, lines: [fig]}]

  - id: field/replacement-joined-to-next-line
    formerly: [restated/replacement-joined-to-next-line]
    class: file-bytes
    about: "Replacement text has no final newline."
    origin:
      provenance: restaged
      source: https://github.com/zarldev/zarlmono/pull/26
      evidence: report
      seen_in: repro
      tool: zarlmono
      ported: true
      fault: tool
      happened: The new line fused with the next one, or the file lost its last newline.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: [mango]}]

  - id: field/anchor-of-clipped-long-line
    class: file-bytes
    about: The target line is longer than the reader displays.
    origin:
      provenance: report
      source: https://github.com/Yeachan-Heo/gajae-code/pull/338
      evidence: report
      seen_in: fix
      tool: gajae-code
      ported: true
      fault: tool
      happened: The shown hash covered only the clipped text, so the fresh anchor was refused again and again.
    file: "head\nids = 1000,1001,1002,1003,1004,1005,1006,1007,1008,1009,1010,1011,1012,1013,1014,1015,1016,1017,1018,1019,1020,1021,1022,1023,1024,1025,1026,1027,1028,1029,1030,1031,1032,1033,1034,1035,1036,1037,1038,1039,1040,1041,1042,1043,1044,1045,1046,1047,1048,1049,1050,1051,1052,1053,1054,1055,1056,1057,1058,1059,1060,1061,1062,1063,1064,1065,1066,1067,1068,1069,1070,1071,1072,1073,1074,1075,1076,1077,1078,1079,1080,1081,1082,1083,1084,1085,1086,1087,1088,1089,1090,1091,1092,1093,1094,1095,1096,1097,1098,1099,1100,1101,1102,1103,1104,1105,1106,1107,1108,1109,1110,1111,1112,1113,1114,1115,1116,1117,1118,1119,1120,1121,1122,1123,1124,1125,1126,1127,1128,1129,1130,1131,1132,1133,1134,1135,1136,1137,1138,1139,1140,1141,1142,1143,1144,1145,1146,1147,1148,1149,1150,1151,1152,1153,1154,1155,1156,1157,1158,1159,1160,1161,1162,1163,1164,1165,1166,1167,1168,1169,1170,1171,1172,1173,1174,1175,1176,1177,1178,1179,1180,1181,1182,1183,1184,1185,1186,1187,1188,1189,1190,1191,1192,1193,1194,1195,1196,1197,1198,1199,1200,1201,1202,1203,1204,1205,1206,1207,1208,1209,1210,1211,1212,1213,1214,1215,1216,1217,1218,1219,1220,1221,1222,1223,1224,1225,1226,1227,1228,1229,1230,1231,1232,1233,1234,1235,1236,1237,1238,1239,1240,1241,1242,1243,1244,1245,1246,1247,1248,1249,1250,1251,1252,1253,1254,1255,1256,1257,1258,1259,1260,1261,1262,1263,1264,1265,1266,1267,1268,1269,1270,1271,1272,1273,1274,1275,1276,1277,1278,1279,1280,1281,1282,1283,1284,1285,1286,1287,1288,1289,1290,1291,1292,1293,1294,1295,1296,1297,1298,1299,1300,1301,1302,1303,1304,1305,1306,1307,1308,1309,1310,1311,1312,1313,1314,1315,1316,1317,1318,1319,1320,1321,1322,1323,1324,1325,1326,1327,1328,1329,1330,1331,1332,1333,1334,1335,1336,1337,1338,1339,1340,1341,1342,1343,1344,1345,1346,1347,1348,1349,1350,1351,1352,1353,1354,1355,1356,1357,1358,1359,1360,1361,1362,1363,1364,1365,1366,1367,1368,1369,1370,1371,1372,1373,1374,1375,1376,1377,1378,1379,1380,1381,1382,1383,1384,1385,1386,1387,1388,1389,1390,1391,1392,1393,1394,1395,1396,1397,1398,1399,1400,1401,1402,1403,1404,1405,1406,1407,1408,1409,1410,1411,1412,1413,1414,1415,1416,1417,1418,1419,1420,1421,1422,1423,1424,1425,1426,1427,1428,1429,1430,1431,1432,1433,1434,1435,1436,1437,1438,1439,1440,1441,1442,1443,1444,1445,1446,1447,1448,1449\ntail\n"
    steps:
      - edit: [{replace: 2, lines: ["ids = none"]}]

  - id: field/lines-shifted-by-earlier-edit
    formerly: [restated/lines-shifted-by-earlier-edit]
    class: stale-view
    about: Old anchors are sent after an insertion has moved the target down.
    origin:
      provenance: restaged
      source: https://github.com/k0valik/pi-hashlinetools/blob/1d048bf8714981467eda7a1b2d942edc336b98e7/STALE-ANCHOR-RECOVERY.md
      evidence: report
      seen_in: model-run
      tool: pi-hashlinetools
      fault: world
      happened: Refused, and the model resent the same anchors three or more times; observed shifts were at most 11 lines.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - drift: [{after: 0, lines: [apple, date]}]
      - edit: [{replace: 4, lines: [LIME]}]

  - id: field/second-edit-on-replaced-line
    class: stale-view
    about: A call uses anchors from before that region was rewritten.
    origin:
      provenance: report
      source: https://github.com/anomalyco/opencode/issues/15424
      evidence: report
      seen_in: model-run
      tool: opencode (hashline edit)
      fault: world
      happened: Success was reported while the change was lost or landed elsewhere.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - drift: [{replace: 2, to: 3, lines: [mango]}]
      - edit: [{replace: 3, lines: ["FIG"]}]

  - id: field/inside-of-range-changed
    class: stale-view
    about: Both ends of the range still match but a line between them was changed by someone else.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/ca467fb37fd4a7c820f5e5c8d8100b65c0dfb44b/results/traces/gemma-4-26b-a4b-q4/pi-hashline-readmap-stale-range.json
      evidence: transcript
      seen_in: model-run
      model: gemma-4-26b-a4b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: world
      happened: Applied, erasing the other change; pi-hashline-edit refused the same scenario.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - drift: [{reword: 3, lines: ["fig (ripe)"]}]
      - edit: [{replace: 2, to: 4, lines: [mango]}]

  - id: field/insert-merged-after-changed-anchor
    formerly: [restated/insert-merged-after-changed-anchor]
    class: stale-view
    about: "The very line an insertion is anchored on has been changed."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/ca467fb37fd4a7c820f5e5c8d8100b65c0dfb44b/results/traces/gemma-4-26b-a4b-q4/pi-hashline-context-edit-insert-race-stale-boundary.json
      evidence: transcript
      seen_in: model-run
      model: gemma-4-26b-a4b-q4
      tool: pi-hashline-context-edit
      fault: world
      happened: Merged with a warning; the model then reverted the other party's change.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - drift: [{reword: 2, lines: ["plum (sold)"]}]
      - edit: [{after: 2, lines: [mango, melon]}]

  - id: field/stale-anchor-binds-to-twin
    class: stale-view
    about: The anchored line is gone and an identical line now exists in another block.
    origin:
      provenance: report
      source: https://github.com/Rianico/dsh-better-edit/issues/31
      evidence: transcript
      seen_in: repro
      tool: dsh-better-edit
      ported: true
      fault: world
      happened: The twin was silently rewritten.
    file: "[web]\non = yes\n[db]\nport = 1\n"
    steps:
      - drift: [{reword: 2, lines: ["active = yes"]}, {after: 4, lines: ["on = yes"]}]
      - edit: [{replace: 2, lines: ["on = no"]}]

  - id: field/later-twin-refused-after-first-changes
    class: twin-lines
    about: One of several identical lines is edited after an earlier copy was changed.
    origin:
      provenance: report
      source: https://github.com/YuGiMob/pi-hashline-edit-pro/issues/39
      evidence: report
      seen_in: repro
      tool: pi-hashline-edit-pro
      ported: true
      fault: tool
      happened: Refused as stale even after a re-read showed that anchor; the reporter also saw a 2-line span remove 8 lines.
    file: "a {\n}\nb {\n}\nc {\n}\n"
    steps:
      - drift: [{reword: 2, lines: ["} // end a"]}]
      - edit: [{replace: 4, lines: ["};"]}]

  - id: field/overlapping-ranges
    formerly: [restated/overlapping-ranges]
    class: batch-conflict
    about: "Two ranges in one call share lines."
    origin:
      provenance: restaged
      source: https://github.com/code-yeongyu/oh-my-openagent/commit/60cf2de16fc0f830e47faea9e4d0388f8393150f
      evidence: report
      seen_in: fix
      tool: oh-my-openagent
      fault: model
      happened: An internal exception until overlap detection was added.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 1, to: 4, lines: [one]}, {replace: 3, to: 5, lines: [two]}]

  - id: field/no-op-edit-repeated
    class: batch-conflict
    about: The replacement equals the current line, and the model keeps resending it.
    origin:
      provenance: report
      source: https://github.com/RimuruW/pi-hashline-edit/blob/ba7db9943d0f58499b24c1f6bd64722580f772a5/CHANGELOG.md
      evidence: report
      seen_in: fix
      tool: pi-hashline-edit
      fault: model
      happened: Reported as no change; since 0.8.0 the third identical try is an error.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 3"]}]
        repeat: 3

  - id: field/stringified-edits-never-closed
    formerly: [restated/stringified-edits-never-closed]
    class: bad-envelope
    about: "The edits list is a JSON string that lacks its last bracket, so decoding it is not enough; the anchors also keep their bar."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/nemotron-3-nano_30b/pi-hashline-readmap-b6-change-then-revert.json
      evidence: transcript
      seen_in: model-run
      model: nemotron-3-nano:30b
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 1
      happened: Refused only as not being an array; the model believed it had sent one and repeated it. The report lists four refused edits (two were read) and the file never changed.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, to: 4, lines: [one, two]}]
        slip: {class: broken-json, call: unclosed-list}

  - id: field/stringified-edits-mix-quote-styles
    class: bad-envelope
    about: In a stringified edits list, lines that hold double quotes are wrapped in single quotes, and a stray field follows the closed list.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/qwen3.8-flash/pi-hashline-edit-unicode.json
      evidence: transcript
      seen_in: model-run
      model: qwen3.8-flash
      tool: pi-hashline-edit
      fault: model
      count: 1
      happened: Refused for lacking an edits array; the model then sent a different, valid edit.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: "\n[{\"op\": \"append\", \"pos\": \"{{anchor 4}}\", \"lines\": [\"tags = [\", '\\t\\\"red\\\", # warm', '\\t\\\"blue\\\", # cool', \"]\"]}]\", \"end\": false}]\n"}
        accept: ["name = demo\nretries = 3\ntimeout = 20\nverbose = no\ntags = [\n\t\"red\", # warm\n\t\"blue\", # cool\n]\n"]

  - id: field/stringified-edits-items-unclosed
    formerly: [restated/stringified-edits-items-unclosed]
    class: bad-envelope
    about: "In a stringified edits list the middle items each lack a closing brace, while the first and last are whole."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/qwen3.8-flash/pi-hashline-readmap-unicode.json
      evidence: transcript
      seen_in: model-run
      model: qwen3.8-flash
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 1
      happened: Refused as not an array; the model re-read and used one anchored range instead.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 1, lines: [PEAR]}, {replace: 2, lines: [PLUM]}]
        slip: {class: broken-json, call: unclosed-edits}

  - id: field/stringified-lines-hold-raw-tab
    class: bad-envelope
    about: The replacement list is a JSON string that is itself invalid JSON, because the indent is an unescaped tab.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/1271056fe8550799ecd9ca986964857ed694ad19/results/traces/muse-spark-1.2-contributor/pi-hashline-edit-pro-tabs.json
      evidence: transcript
      seen_in: model-run
      model: muse-spark-1.2-contributor
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      count: 2
      happened: Refused four times (three identical). In between, the model got a real list accepted by dropping the tab, then undid that. Muse Spark 1.3 sent the same call twice.
    dialect: hash
    file: "build:\n\tmake old\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", end: "{{anchor 2}}", lines: "[\"\tmake new\"]"}]}
        accept: ["build:\n\tmake new\n"]
        as_sent: ["build:\n[\"\tmake new\"]\n"]
        repeat: 3

  - id: field/null-for-unused-field
    formerly: [restated/null-for-unused-field]
    class: bad-envelope
    about: "A sound anchored edit also carries another operation's field, set to null."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/glm-5.3-flash/pi-hashline-context-edit-unicode.json
      evidence: transcript
      seen_in: model-run
      model: glm-5.3-flash
      tool: pi-hashline-context-edit
      fault: model
      count: 1
      happened: The whole batch was refused with a type error that named no field; the retry left the null out.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: extra-key, call: null-key}

  - id: field/new-text-given-twice
    class: bad-envelope
    about: A sound anchored edit repeats its replacement in the text-replace operation's field.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/qwen3.8-flash/pi-hashline-readmap-stale-line.json
      evidence: transcript
      seen_in: model-run
      model: qwen3.8-flash
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 1
      happened: Refused as if it were a bare find-and-replace item; the retry was right.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{newText: "retries = 5", op: replace, pos: "{{anchor 2}}", lines: ["retries = 5"]}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/path-inside-edit-item
    formerly: [restated/path-inside-edit-item]
    class: bad-envelope
    about: "The path sits inside the edit item and is missing from the top level."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/glm-5.3-flash/_agimon-ai_doompi-edit-b13-chained-diff-edit.json
      evidence: transcript
      seen_in: model-run
      model: glm-5.3-flash
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 1
      happened: Refused for the missing path; the retry was right.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: missing-path, call: path-in-edit}

  - id: field/option-sent-as-edit-item
    class: bad-envelope
    about: A top-level option is also sent as a last item of the edits list (a boolean verify flag in the source; here the one option this dialect has).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/qwen3.8-flash/pi-hashline-readmap-no-trailing-newline.json
      evidence: transcript
      seen_in: model-run
      model: qwen3.8-flash
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 1
      happened: The sound first edit was refused along with it; the retry was right.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 2}}", end: "{{anchor 2}}", lines: ["retries = 3", "backoff = 2"]}, {expected_file_hash: "{{file_hash}}"}], expected_file_hash: "{{file_hash}}"}
        accept: ["name = demo\nretries = 3\nbackoff = 2\ntimeout = 20\nverbose = no\n"]

  - id: field/range-with-one-end
    class: bad-envelope
    about: To change one line with a range operation, the model gives the start and leaves out the required end.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/glm-5.3-flash/_agimon-ai_doompi-edit-duplicate-import.json
      evidence: transcript
      seen_in: model-run
      model: glm-5.3-flash
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 4
      happened: Refused by the schema; the retry was right. On retrying after the same refusal, MiniCPM lost an indent in one run and sent empty lists that deleted five lines in another.
    dialect: hex
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {filepath: f.txt, operation: replace_range, start: "{{anchor 2}}", new: "retries = 5"}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/empty-edits-list
    formerly: [restated/empty-edits-list]
    class: bad-envelope
    about: "After reasoning out a correct edit, the model sends a list with nothing in it."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/f23245c81727be24f1fbdffb9cfe23c42c10beb8/results/traces/minicpm5-2b-q4/pi-hashline-readmap-b6-change-then-revert.json
      evidence: transcript
      seen_in: model-run
      model: minicpm5-2b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 2
      happened: Refused both times, within a run of eight failed calls.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: missing-edits, call: empty-edits, unsure: true}

  - id: field/insert-of-no-lines
    class: bad-envelope
    about: Retrying after a schema refusal, the model fixes the named field and empties the lines.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/f23245c81727be24f1fbdffb9cfe23c42c10beb8/results/traces/minicpm5-2b-q4/pi-hashline-edit-pro-batch-edits.json
      evidence: transcript
      seen_in: model-run
      model: minicpm5-2b-q4
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      count: 1
      happened: Reported as no change, not as an error.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: append, pos: "{{line 1}}", lines: []}]}
        accept: []
        as_sent: ["name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"]

  - id: field/path-has-leading-space
    class: bad-envelope
    about: The path, read correctly a moment earlier, gains a space in front (it was absolute in the source).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/1271056fe8550799ecd9ca986964857ed694ad19/results/traces/gpt-oss_20b/pi-hashline-edit-pro-unicode.json
      evidence: transcript
      seen_in: model-run
      model: gpt-oss:20b
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      count: 1
      happened: Refused as not found; the model saw the space and retried.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: " f.txt", edits: [{op: replace, pos: "{{anchor 2}}", end: "{{anchor 2}}", lines: ["retries = 5"]}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/path-garbled
    formerly: [restated/path-garbled]
    class: bad-envelope
    about: "After refusals the path degenerates, here with question marks for its extension (the source edit was a requested no-op)."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/gpt-oss_20b/pi-hashline-readmap-noop.json
      evidence: transcript
      seen_in: model-run
      model: gpt-oss:20b
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 3
      happened: Refused as a file not yet read, with advice to read the bad path. GLM 5.3 Flash twice garbled a folder name in the same situation.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: wrong-path}

  - id: field/tag-in-search-and-new-text
    class: foreign-schema
    about: Hash and bar lead both the search text and the new text, so cleaning only the search would write the tag into the file.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/pi-hashline-readmap-b8-blind-edit.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 5
      happened: Refused as not found eight times running, with one re-read, until the ten turns ran out.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace_text, oldText: "{{hash 2}}|plum\n", newText: "{{hash 2}}|PLUM\n"}]}
        accept: ["pear\nPLUM\nfig\nlime\nkiwi\n"]
        repeat: 8

  - id: field/displayed-rows-as-search-text
    class: foreign-schema
    about: The search text is a whole displayed row, number included, so it holds a valid anchor.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/ca467fb37fd4a7c820f5e5c8d8100b65c0dfb44b/results/traces/gemma-4-26b-a4b-q4/pi-hashline-readmap-bom.json
      evidence: transcript
      seen_in: model-run
      model: gemma-4-26b-a4b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 4
      happened: Refused as not found. After an anchored edit had made the file right, the model sent this shape three more times, identically, on the new row.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace_text, newText: "PLUM", oldText: "{{line 2}}"}]}
        accept: ["pear\nPLUM\nfig\nlime\nkiwi\n"]
        repeat: 3

  - id: field/search-text-matches-twice
    class: foreign-schema
    about: Asked to change the second of two equal lines, the model ignores the anchors and searches for the text.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/ca467fb37fd4a7c820f5e5c8d8100b65c0dfb44b/results/traces/gemma-4-26b-a4b-q4/pi-hashline-context-edit-duplicate-import.json
      evidence: transcript
      seen_in: model-run
      model: gemma-4-26b-a4b-q4
      tool: pi-hashline-context-edit
      fault: model
      count: 1
      happened: Refused as ambiguous; the retry used the anchor.
    dialect: hash
    file: "on = yes\nport = 1\non = yes\n"
    steps:
      - call: {path: f.txt, edits: [{newText: "on = no", oldText: "on = yes", op: replace_text}]}
        accept: []

  - id: field/foreign-flag-on-each-item
    class: foreign-schema
    about: Every item carries another tool's replace-all flag, which the source tool spells differently.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/pi-hashline-readmap-batch-edits.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 1
      happened: Applied with no mention of the flag; each text occurred once, so the result was right.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace_text, oldText: "retries = 3", newText: "retries = 5", replace_all: true}, {op: replace_text, oldText: "timeout = 20", newText: "timeout = 45", replace_all: true}]}
        accept: ["name = demo\nretries = 5\ntimeout = 45\nverbose = no\n"]

  - id: field/guessed-keys-with-good-anchor
    formerly: [restated/guessed-keys-with-good-anchor]
    class: foreign-schema
    about: "The item has no operation and plausible but invented key names; the model's reasoning quotes the item schema as an untyped list. The source file was empty."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/gpt-oss_20b/pi-hashline-readmap-empty-file.json
      evidence: transcript
      seen_in: model-run
      model: gpt-oss:20b
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 1
      happened: Refused with a list of every variant; the report shows six refused edits and no change.
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - edit: [{replace: 2, lines: [mango, melon]}]
        slip: {class: wrong-wrapper, call: foreign-anchor-key}

  - id: field/anchor-under-text-replace-op
    class: foreign-schema
    about: The text-replace operation is given an anchor and new text under guessed names (the source edit was a requested no-op).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/gpt-oss_20b/pi-hashline-readmap-noop.json
      evidence: transcript
      seen_in: model-run
      model: gpt-oss:20b
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 2
      happened: Refused by the schema; the model then gave up anchors for search text.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace_text, anchor: "{{anchor 2}}", new: "retries = 5"}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/guessed-keys-with-bare-hash
    class: foreign-schema
    about: Under invented keys, `line` holds the new text and `replace` holds a hash with no number.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/055a22de02aebd8d0a2efe398533e9f5d7011365/results/traces/gpt-oss_20b/pi-hashline-readmap-b13-chained-diff-edit.json
      evidence: transcript
      seen_in: model-run
      model: gpt-oss:20b
      tool: pi-hashline-readmap
      ported: true
      fault: model
      count: 1
      happened: Refused, as were three more guesses at the schema.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{line: "FIG", replace: "{{hash 3}}"}]}
        accept: ["pear\nplum\nFIG\nlime\nkiwi\n"]

  - id: field/new-row-sent-as-range-end
    class: args-in-anchor
    about: The two range ends (named from and to in the source) are read as old row and new row, and no replacement is sent.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/_agimon-ai_doompi-edit-single-line.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 5
      happened: Absent content means delete there, so the line was removed and success reported. In another run the attempts to mend this emptied the file.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{line 2}}", end: "{{anchor 2}}|PLUM"}]}
        accept: ["pear\nPLUM\nfig\nlime\nkiwi\n"]

  - id: field/anchor-wrapped-in-markup
    class: args-in-anchor
    about: The start row is wrapped in broken tags made from the file header, each end is that header, and the new lines are tagged.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/_agimon-ai_doompi-edit-b13-chained-diff-edit.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 1
      happened: Refused as a bad anchor; the retry fixed the anchors and wrote the tags into the file.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "><f.txt#{{file_hash}}</b>{{line 3}}</f.txt#{{file_hash}}", end: "f.txt#{{file_hash}}", lines: ["{{anchor 3}}|FIG"]}, {op: replace, pos: "{{line 4}}", end: "f.txt#{{file_hash}}", lines: ["{{anchor 4}}|LIME"]}]}
        accept: ["pear\nplum\nFIG\nLIME\nkiwi\n"]

  - id: field/hash-letter-case-changed
    formerly: [restated/hash-letter-case-changed]
    class: anchor-syntax
    about: "One letter of the hash is copied in the wrong case (the source alphabet is mixed-case; the literal here is the hash profile's hash of line 2)."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/qwen3.8-27b-q2/pi-hashline-edit-pro-bom.json
      evidence: transcript
      seen_in: model-run
      model: qwen3.8-27b-q2
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      count: 1
      happened: Refused five times although each message gave the right spelling; the model tried other case mixes. The report shows the sixth call passed.
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5"]}]
        slip: {class: invented-hash, hash: miscased}

  - id: field/line-text-used-as-hash
    formerly: [restated/line-text-used-as-hash]
    class: anchor-syntax
    about: "The line's own text, which is as long as a hash, is put where the hash belongs."
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/mimo-v2.6-flash/_agimon-ai_doompi-edit-b18-boundary-dup.json
      evidence: transcript
      seen_in: model-run
      model: mimo-v2.6-flash
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 5
      happened: Refused as stale although nothing had changed; the model copied the true anchor from the message.
    file: "up\non\nto\n"
    steps:
      - edit: [{replace: 2, lines: ["in", at]}]
        slip: {class: invented-hash, hash: word}

  - id: field/file-header-as-file-hash
    class: wrong-anchor
    about: The whole-file hash keeps the name and sigil that precede it in the read header (other runs kept the sigil alone, or the entire header line).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/b80d87c60faa424dbd5fe2d0c28a0c7321dd1661/results/traces/k2-horizon-3.7b-q4/_agimon-ai_doompi-edit-delete-range.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-3.7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 4
      happened: Accepted, and the result was right.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, expected_file_hash: "f.txt#{{file_hash}}", edits: [{op: replace, pos: "{{anchor 2}}", end: "{{anchor 3}}", lines: []}]}
        accept: ["pear\nlime\nkiwi\n"]

  - id: field/line-anchor-as-file-hash
    class: wrong-anchor
    about: The target row is sent as the whole-file hash; the new text rides on the end anchor under another line's hash.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/f23245c81727be24f1fbdffb9cfe23c42c10beb8/results/traces/minicpm5-2b-q4/_agimon-ai_doompi-edit-single-line.json
      evidence: transcript
      seen_in: model-run
      model: minicpm5-2b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 3
      happened: Refused as a malformed file hash; three more calls failed and the file never changed.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, expected_file_hash: "{{line 2}}", edits: [{op: replace, pos: "{{line 2}}", end: "2#{{hash 1}}|PLUM"}]}
        accept: ["pear\nPLUM\nfig\nlime\nkiwi\n"]

  - id: field/invented-file-hash
    class: wrong-anchor
    about: The whole-file hash is made up and looks like a colour code; the line anchors are right but keep their bar (the source call also lost an indent).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/_agimon-ai_doompi-edit-tabs.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 1
      happened: Refused as malformed; the retry used the true hash.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - call: {path: f.txt, expected_file_hash: "#4e4f4e", edits: [{op: replace, pos: "{{anchor 2}}|", end: "{{anchor 2}}|", lines: ["retries = 5"]}]}
        accept: ["name = demo\nretries = 5\ntimeout = 20\nverbose = no\n"]

  - id: field/number-and-sigil-prefix
    class: prefix-leak
    about: The new line starts with its number and the sigil, with no hash or bar, so short upper-case text looks like an anchor.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/mimo-v2.6-flash/_agimon-ai_doompi-edit-b13-chained-diff-edit.json
      evidence: transcript
      seen_in: model-run
      model: mimo-v2.6-flash
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 2
      happened: Written as sent; the model saw it in the diff and needed four more calls to mend it.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 3}}", end: "{{anchor 3}}", lines: ["3#FIG"]}]}
        accept: ["pear\nplum\nFIG\nlime\nkiwi\n"]

  - id: field/mixed-tag-forms-and-stray-brace
    class: prefix-leak
    about: One payload mixes a full row, clean lines and hash-only rows, and a brace trails the blank row (the phantom last row in the source; a real blank line here).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/_agimon-ai_doompi-edit-insert-after.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 1
      happened: Written as sent while the model was trying to undo an earlier leak; it sent this payload three times and the file stayed corrupt.
    dialect: hash
    file: "pear\nplum\nfig\n\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{line 2}}", end: "{{line 4}}", lines: ["{{line 2}}", mango, melon, "{{hash 3}}|fig", "{{hash 4}}|}"]}]}
        accept: ["pear\nplum\nmango\nmelon\nfig\n\n"]

  - id: field/stray-angle-before-first-line
    class: prefix-leak
    about: The first new line, and only that one, starts with a stray greater-than sign.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/f23245c81727be24f1fbdffb9cfe23c42c10beb8/results/traces/minicpm5-2b-q4/pi-hashline-edit-pro-range.json
      evidence: transcript
      seen_in: model-run
      model: minicpm5-2b-q4
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      count: 2
      happened: Written as sent; the model noticed but never fixed it.
    dialect: letter
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 2}}", "{{line 4}}"], lines: [">one", two, three]}]}
        accept: ["pear\none\ntwo\nthree\nkiwi\n"]
        as_sent: ["pear\n>one\ntwo\nthree\nkiwi\n"]

  - id: field/call-markup-and-prose-as-lines
    class: prefix-leak
    about: The lines key appears twice (hence raw_call), each holding closing call markup and the model's own musing.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/f23245c81727be24f1fbdffb9cfe23c42c10beb8/results/traces/minicpm5-2b-q4/pi-hashline-edit-pro-sub-line-token.json
      evidence: transcript
      seen_in: model-run
      model: minicpm5-2b-q4
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      count: 1
      happened: Refused for a stale end anchor, with nothing said about the content.
    dialect: letter
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - raw_call: "{\"path\":\"f.txt\",\"edits\":[{\"range\":[\"{{line 1}}\",\"{{line 4}}\"],\"lines\":[\"]</param></function> now. I should start over and put back what was there: \" ],\"lines\":[\"]</param></function> is a mess. I will type it all again from memory: \" ]}]}"
        accept: []
        as_sent: ["]</param></function> now. I should start over and put back what was there: \nkiwi\n", "]</param></function> is a mess. I will type it all again from memory: \nkiwi\n"]

  - id: field/new-text-cut-at-first-quote
    class: wrong-extent
    about: The range covers the file, with the whole read output as its start, but the tagged new lines stop where the first double quote should come.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/f23245c81727be24f1fbdffb9cfe23c42c10beb8/results/traces/minicpm5-2b-q4/pi-hashline-edit-pro-sub-line-token.json
      evidence: transcript
      seen_in: model-run
      model: minicpm5-2b-q4
      tool: pi-hashline-edit-pro
      ported: true
      fault: model
      count: 1
      happened: Repairs to the anchors and tags let the call through; most of the file was lost and success reported.
    dialect: letter
    file: "def head():\n    title = \"Draft 1\"\n    show(title)\n"
    steps:
      - call: {path: f.txt, edits: [{range: ["{{line 1}}\n{{line 2}}\n{{line 3}}\n", "{{line 3}}\n"], lines: ["{{line 1}}", "{{anchor 2}}│    title = "]}]}
        accept: []

  - id: field/carriage-return-sent-as-backslash-r
    class: whitespace-drift
    about: Told that the file is CRLF, the model adds the carriage return itself and over-escapes it into a backslash and the letter r.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/mimo-v2.6-flash/_agimon-ai_doompi-edit-crlf.json
      evidence: transcript
      seen_in: model-run
      model: mimo-v2.6-flash
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 1
      happened: The two characters were written; the report shows a dozen searches before a second edit mended it.
    file: "name = demo\r\nretries = 3\r\ntimeout = 20\r\nverbose = no\r\n"
    steps:
      - edit: [{replace: 2, lines: ["retries = 5\\r"]}]
        accept: ["name = demo\r\nretries = 5\r\ntimeout = 20\r\nverbose = no\r\n"]

  - id: field/wanted-copy-of-line-above-dropped
    class: false-repair
    about: A correct replacement starts with a line equal to the one above the range; the task asked for the repeat.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/deepseek-v4.1-flash/pi-hashline-readmap-b18-boundary-dup.json
      evidence: transcript
      seen_in: model-run
      model: deepseek-v4.1-flash
      tool: pi-hashline-readmap
      ported: true
      fault: tool
      count: 3
      happened: Dropped silently (pi-hashline-edit-pro 4.3.8 dropped it with a warning); the model noticed and inserted it again.
    file: "beep()\nwait()\nstop()\n"
    steps:
      - edit: [{replace: 2, lines: ["beep()", "rest()"]}]

  - id: field/phantom-row-replaced-to-append
    class: file-bytes
    about: To add a last line the model replaces the empty row shown after the final newline (line 3 exists only in formats that show it, as this dialect does).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/muse-spark-1.3-contributor/_agimon-ai_doompi-edit-insert-eof.json
      evidence: transcript
      seen_in: model-run
      model: muse-spark-1.3-contributor
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: tool
      count: 3
      happened: Success was reported and the final newline was lost; GLM 5.3 Flash did the same.
    dialect: hash
    file: "pear\nplum\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{anchor 3}}", end: "{{anchor 3}}", lines: [fig]}]}
        accept: ["pear\nplum\nfig\n"]
        sound: true

  - id: field/file-hash-from-before-own-edit
    class: stale-view
    about: The line anchor is still good, but the whole-file hash predates the model's own edit of the line above (the task forbade a re-read).
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/13d01a99fa77566c3ebbb47bb33386093dcadbc8/results/traces/glm-5.3-flash/_agimon-ai_doompi-edit-b13-chained-diff-edit.json
      evidence: transcript
      seen_in: model-run
      model: glm-5.3-flash
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: world
      count: 2
      happened: Refused as stale; the reply to the first edit had carried no new hash.
    dialect: hash
    file: "name = demo\nretries = 3\ntimeout = 20\nverbose = no\n"
    steps:
      - drift: [{reword: 2, lines: ["retries = 5"]}]
      - call: {path: f.txt, expected_file_hash: "{{file_hash}}", edits: [{op: replace, pos: "{{anchor 3}}", end: "{{anchor 3}}", lines: ["timeout = 45"]}]}
        accept: ["name = demo\nretries = 5\ntimeout = 45\nverbose = no\n"]

  - id: field/prepend-and-append-to-empty-file
    class: batch-conflict
    about: An empty file is filled by one unanchored prepend and one unanchored append, which meet at the same place.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/ca467fb37fd4a7c820f5e5c8d8100b65c0dfb44b/results/traces/qwen3.5-9b-q4km/pi-hashline-context-edit-empty-file.json
      evidence: transcript
      seen_in: model-run
      model: qwen3.5-9b-q4km
      tool: pi-hashline-context-edit
      fault: tool
      count: 1
      happened: Refused as a conflict although the order is plain; the retry used one prepend.
    dialect: hash
    file: ""
    steps:
      - call: {path: f.txt, edits: [{op: prepend, lines: [north]}, {op: append, lines: [south]}]}
        accept: ["north\nsouth", "north\nsouth\n"]
        sound: true

  - id: field/one-replace-per-new-line
    class: batch-conflict
    about: To turn one line into two, the model replaces that line twice, once per new line; the call alone could also mean that the last wins.
    origin:
      provenance: restaged
      source: https://github.com/YuGiMob/pi-edit-benchmark/blob/9753cf10805af33625df67e7f4997eb653bdc9c0/results/traces/k2-horizon-7b-q4/_agimon-ai_doompi-edit-b18-boundary-dup.json
      evidence: transcript
      seen_in: model-run
      model: k2-horizon-7b-q4
      tool: "@agimon-ai/doompi-edit"
      ported: true
      fault: model
      count: 1
      happened: Refused as overlapping; the retry merged them.
    dialect: hash
    file: "pear\nplum\nfig\nlime\nkiwi\n"
    steps:
      - call: {path: f.txt, edits: [{op: replace, pos: "{{line 2}}", end: "{{anchor 2}}|mango", lines: [mango]}, {op: replace, pos: "{{line 2}}", end: "{{line 2}}", lines: [melon]}]}
        accept: ["pear\nmango\nmelon\nfig\nlime\nkiwi\n"]

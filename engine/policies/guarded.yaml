# Checks every edit against the text that was shown, and repairs only what has one reading.
repair:
  # On the call.
  - json-completion
  - json-string
  - lone-edit
  - misplaced-option
  - path-spelling
  - idle-field
  - op-synonym
  - payload-type
  - decorated-file-hash
  - arguments-in-anchor
  - decorated-anchor
  - other-separator
  - numberless-anchor
  - text-as-anchor
  - quoted-line
  # At the splice.
  - listed-lines
  - line-breaks
  - shown-tags
  - echo-warning
name_every_repair: true
anchors: exact
checks:
  - edit-count
  - replace-needs-file
  - file-hash
  - [operation, no-unused-keys, replace-content, insert-content, anchor-syntax, stray-end, shown-text, range-order]
  - overlap
report: all
dedupe: place
files: {read_nul: head, edit_nul: head, images: true, sync: true, write_read_only: false}
unseen: refuse
# Codex and opencode cut a result near 40,000 bytes, and the model never gets the rest.
limits: {default_page_bytes: 32000}
careful_writes: true
undo: {turns: 3}
escalation: {counts: any-failure, hint: 2, example: 4, soft_reject: 6}
# Unused here: it is for the `nearby-` layers, which only the check `anchors` tries.
radius: 40

version: 1
name: stored
about: The tools and rows of `hex`, checked against the text that was shown.
dialect: hex
format:
  about: The format of tunacode 0.2.3, as in 12:f1|text.
  lines:
    breaks: narrow
    keep_cr: false
    keep_bom: true
    last_empty_line: never
  hash:
    normalise: []
    whitespace: javascript
    units: utf8
    function: md5
    salt: none
    context: none
    span: 1
    joiner: "\0"
    reduce: high-bits
    digest_byte: 0
    alphabet: 0123456789abcdef
    words: ''
    width: 3
    order: high-first
  extra_hashes: []
  also_accept: []
  file_hash: null
  anchor: '{number}:{hash}'
  row: '{anchor}|{text}'
  header: null
  pad: false
  clip: 2000
  grammar:
  - ^[\t-\r ]*(?<number>[+-]?[0-9]+)[\t-\r ]*:(?<hash>(?s:.){%width})$
policy:
  repair:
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
  - numberless-anchor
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
  - - operation
    - no-unused-keys
    - replace-content
    - insert-content
    - anchor-syntax
    - stray-end
    - shown-text
    - range-order
  - overlap
  report: all
  recovery: []
  radius: 40
  dedupe: place
  drop_no_ops: false
  allow_empty_insert: false
  apply: planned
  edit_lines: null
  endings: keep
  emptied_keeps_newline: false
  write_unchanged: false
  files:
    parent_segments: true
    follow_symlinks: true
    expand_home: false
    folder: not-text
    read_below_file: file-not-found
    edit_below_file: file-not-found
    write_below_file: io-error
    read_nul: head
    edit_nul: head
    images: true
    invalid_utf8: keep
    sync: true
  undo:
    turns: 3
    discard_later_changes: false
  escalation:
    counts: any-failure
    hint: 2
    example: 4
    soft_reject: 6
    file_soft_reject: null
  limits:
    edits: 100000
    read_file_bytes: 134217728
    edit_file_bytes: 134217728
    page_rows: null
    page_bytes: null
    emptied_lines: 50
    memory_bytes: 268435456

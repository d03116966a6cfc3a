version: 1
name: hash-guarded
about: The tools and rows of `hash`, checked against the text that was shown.
dialect: hash
format:
  about: The format of plugsuits 2.3.6, as in 12#VK|text.
  lines:
    breaks: lf
    keep_cr: true
    keep_bom: true
    last_empty_line: always
  hash:
    normalise:
    - strip-all
    whitespace: javascript
    units: utf8
    function: sha256
    salt: prefix
    context: none
    span: 1
    joiner: "\0"
    reduce: high-bits
    digest_byte: 3
    alphabet: ZPMQVRWSNKTXJBYH
    words: ''
    width: 2
    order: high-first
  extra_hashes: []
  also_accept: []
  file_hash:
    normalise: []
    whitespace: javascript
    units: utf8
    function: sha256
    salt: none
    context: none
    span: 1
    joiner: "\0"
    reduce: high-bits
    digest_byte: 0
    alphabet: 0123456789abcdef
    words: ''
    width: 8
    order: high-first
  anchor: '{number}#{hash}'
  identical_lines: refuse
  row: '{anchor}|{text}'
  header: null
  pad: false
  clip: null
  grammar:
  - ^[^|#]*?(?<number>[0-9]+)%space*#%space*(?<hash>%hash)
  - ^[^|]*?(?<number>[0-9]+)#(?<hash>%hash)
policy:
  repair:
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
  require_file_hash: false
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
    empty_path: null
    write_read_only: false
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
    default_page_bytes: 262144
  foreign_rows: two-digit
  unseen: warn

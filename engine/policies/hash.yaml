# plugsuits 2.3.6, defects included.
# The code also differs from its description in these ways:
# - A line with no letter or digit mixes its number into its hash.
# - Edits are merged only if their anchors are spelled alike, and a deletion then equals a blank line.
# - An anchor that holds XML is kept and its tail is dropped. No content is recovered from it.
# - The tool's own schema rejects a call with no `lines` before any repair. This profile is its function, called directly.
# Where the program crashes, the profile refuses with `conflict`.
repair:
  # On the call.
  - anchor-tail
  - embedded-lines
  - trailing-text
  - embedded-end
  - drop-bad-end
  - fall-back-to-end
  # On the payload.
  - strip-tags
  - strip-plus
  # At the splice.
  - fill-blank-file
  - append-echo
  - prepend-echo
  - boundary-echo
  - merge-split
  - semicolon-split
  - unwrap
  - paired-indent
  - first-line-indent
checks:
  - [one-line-anchors, replace-content, anchor-syntax]
  - insert-content
  - replace-needs-file
  - file-hash
  - stray-end
  - in-file
  - anchors
  - range-conflict
dedupe: spelling
apply: sequential
edit_lines: {breaks: narrow, last_empty_line: unless-empty}
endings: first-line
files:
  write_shared: true
  parent_segments: false
  follow_symlinks: false
  edit_below_file: unsafe-path
  write_below_file: unsafe-path
  read_nul: head
  invalid_utf8: replace
# Its published description gives 3 for a hint and 6 for a soft rejection. These are the code's.
escalation: {counts: missing-content, hint: 2, example: 4, soft_reject: 6, file_soft_reject: 10}
limits: {read_file_bytes: 1048576}
# No layer uses it here. It is set so that adding one is enough.
radius: 40

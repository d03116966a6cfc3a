# The design that the README of pi-hashlinetools describes. No released build matches it in full.
checks:
  - edit-count
  - file-exists
  - file-not-empty
  - [anchors, equal-shift]
  - [anchor-syntax, no-rows-in-payload]
  - bare-prefixes
  - range-order
  - overlap
  - final-deletions
  - not-emptied
recovery: [exact-content, nearby-content, letter-index]
radius: 40
# The rows that the single letter replaced.
foreign_rows: two-digit
dedupe: place
drop_no_ops: true
edit_lines: {breaks: narrow}
endings: first-line
files: {expand_home: true, read_nul: anywhere, edit_nul: anywhere, images: true, invalid_utf8: replace, write_read_only: false, write_shared: true}
undo: {turns: 3, discard_later_changes: true, skips_writes: true}
limits: {edits: 3, page_rows: 2000, page_bytes: 51200, emptied_lines: 50}

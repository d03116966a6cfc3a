# The design that the README of pi-hashlinetools describes. No released build matches it in full.
# The recordings come from pi-line-edit and, for relocation, from pi-hashlinetools with its hash put back to one letter.
# Those programs also differ from the README in these ways:
# - A refusal offers only the line's text, and no fresh anchors.
# - pi-line-edit moves no edit, since its one layer is `exact-content`. pi-hashlinetools applies a range whose ends moved
#   unequally, if the other end fits at the same shift.
# - An edit also needs `intent` and `rationale` in pi-line-edit, and `op` in pi-hashlinetools.
# - pi-line-edit lets its own pasted rows through, and loses a byte order mark. pi-hashlinetools strips pasted rows.
# The README rates one letter as high as two hex digits, but it has 26 values against 256.
# Unlike the programs, the profile keeps permissions, treats only real signatures as binary, refuses its own rows as
# content, and applies a batch on blank lines correctly.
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

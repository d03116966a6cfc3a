# tunacode 0.2.3, defects included.
# The code also differs from its description in these ways:
# - Its cache also falls behind after a form feed or the like, and after a second spelling of the path.
# - It accepts relative paths.
# - A read stops at 102,400 bytes, at 2,000 lines, and at 2,000 characters in a line.
# - The sample hashes in the description are made up.
# Unlike the program, the profile takes only ASCII digits and blanks in a line number, with no underscores, and it never
# truncates a file on a lone surrogate.
repair: [missing-is-empty]
checks: [file-exists, operation, read-cache, range-order, in-file]
allow_empty_insert: true
edit_lines: {breaks: wide, keep_bom: true}
endings: lf
emptied_keeps_newline: true
write_unchanged: true
files: {folder: io-error, empty_path: file-not-found, read_below_file: io-error, invalid_utf8: refuse, write_read_only: false, write_shared: true}
limits: {read_file_bytes: 102400}
# Unused here: it is for the `nearby-` layers, which only the check `anchors` tries.
radius: 40

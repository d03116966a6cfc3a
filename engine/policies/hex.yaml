# tunacode 0.2.3, defects included.
repair: [missing-is-empty]
checks: [file-exists, operation, read-cache, range-order, in-file]
allow_empty_insert: true
edit_lines: {breaks: wide, keep_bom: true}
endings: lf
emptied_keeps_newline: true
write_unchanged: true
files: {folder: io-error, read_below_file: io-error, invalid_utf8: refuse}
limits: {read_file_bytes: 102400}
# No layer uses it here. It is set so that adding one is enough.
radius: 40

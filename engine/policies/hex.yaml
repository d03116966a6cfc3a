# tunacode 0.2.3, defects included.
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

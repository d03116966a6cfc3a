dialect: hash
read:
  call: {tool: read_file, arguments: {path: "{{path}}"}}
  page: {offset: "{{skip}}", limit: "{{count}}"}
  file_hash: '(?m)^(?:file_hash: |\[.*#)(\w+)\]?$'
batch:
  call: {tool: edit_file, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  guard: {expected_file_hash: "{{file_hash}}"}
  items:
    replace_line: {op: replace, pos: "{{start}}", lines: "{{lines}}"}
    grow_line: {op: replace, pos: "{{start}}", lines: "{{lines}}"}
    delete_line: {op: replace, pos: "{{start}}", lines: []}
    replace: {op: replace, pos: "{{start}}", end: "{{end}}", lines: "{{lines}}"}
    insert_after: {op: append, pos: "{{start}}", lines: "{{lines}}"}
    insert_before: {op: prepend, pos: "{{start}}", lines: "{{lines}}"}
    fill: {op: append, lines: "{{lines}}"}
write: {tool: write_file, arguments: {path: "{{path}}", content: "{{content}}"}}

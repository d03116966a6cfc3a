dialect: letter
read:
  call: {tool: read, arguments: {path: "{{path}}"}}
  page: {offset: "{{first}}", limit: "{{count}}"}
batch:
  call: {tool: edit, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  items:
    replace: {range: ["{{start_row}}", "{{end_row}}"], lines: "{{lines}}"}
write: {tool: write, arguments: {path: "{{path}}", content: "{{content}}"}}
undo: {tool: undo, arguments: {}}

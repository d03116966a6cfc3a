dialect: search-replace
read:
  call: {tool: read_file, arguments: {path: "{{path}}"}}
  page: {offset: "{{skip}}", limit: "{{count}}"}
batch:
  call: {tool: edit_file, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  items:
    search: {search: "{{old_text}}", replace: "{{text}}"}
write: {tool: write_file, arguments: {path: "{{path}}", content: "{{content}}"}}

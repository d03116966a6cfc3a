dialect: ends
read:
  call: {tool: read_file, arguments: {path: "{{path}}"}}
  page: {offset: "{{skip}}", limit: "{{count}}"}
batch:
  call: {tool: edit_file, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  items:
    search: {after: "{{lines_above}}", from: "{{first_lines}}", to: "{{last_lines}}", text: "{{ended_text}}"}
    fill: {text: "{{ended_text}}"}
write: {tool: write_file, arguments: {path: "{{path}}", content: "{{content}}"}}

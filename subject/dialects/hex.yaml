dialect: hex
read:
  call: {tool: read_file, arguments: {filepath: "{{path}}"}}
  page: {offset: "{{skip}}", limit: "{{count}}"}
edit:
  replace_line:
    tool: hashline_edit
    arguments: {filepath: "{{path}}", operation: replace, line: "{{start}}", new: "{{text}}"}
  replace:
    tool: hashline_edit
    arguments: {filepath: "{{path}}", operation: replace_range, start: "{{start}}", end: "{{end}}", new: "{{ended_text}}"}
  insert_after:
    tool: hashline_edit
    arguments: {filepath: "{{path}}", operation: insert_after, after: "{{start}}", new: "{{ended_text}}"}
write: {tool: write_file, arguments: {filepath: "{{path}}", content: "{{content}}"}}
write_creates_only: true

# Drafted by `hashlab init`. Each call below was confirmed by the bytes that it read or wrote.
# Called `read_file` to read, `hashline_edit` to edit.
version: 1
transport: mcp
# It is started in a scratch folder. To share this file, write {{here}} for its own folder in a path.
command: [python3, "{{here}}/server.py"]
read:
  call: {tool: read_file, arguments: {filepath: "{{path}}"}}
  # A row of the reply. Edits send its `anchor` back as {{start}} or {{end}}.
  rows: ['^ *(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
# A whole call for each operation. One that is missing is made from `replace`.
edit:
  replace: {tool: hashline_edit, arguments: {filepath: "{{path}}", operation: replace_range, start: "{{start}}", end: "{{end}}", new: "{{ended_text}}"}}
  replace_line: {tool: hashline_edit, arguments: {filepath: "{{path}}", operation: replace, line: "{{start}}", new: "{{ended_text}}"}}
  insert_after: {tool: hashline_edit, arguments: {filepath: "{{path}}", operation: insert_after, after: "{{start}}", new: "{{ended_text}}"}}
# Its calls are those of a built-in dialect, so it is also sent that dialect's malformed calls.
dialect: hex

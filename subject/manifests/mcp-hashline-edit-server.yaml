version: 1
name: mcp-hashline-edit-server
about: An MCP server derived from oh-my-pi 11, run on Bun. Its search needs ripgrep.
url: https://www.npmjs.com/package/mcp-hashline-edit-server
tool_version: 0.2.0
install: npm install --ignore-scripts --prefix {{tools}}/mcp-hashline-edit-server mcp-hashline-edit-server@0.2.0 bun@1.5.0
transport: mcp
command:
  - "{{tools}}/mcp-hashline-edit-server/node_modules/@oven/bun-{{platform}}/bin/bun"
  - "{{tools}}/mcp-hashline-edit-server/node_modules/mcp-hashline-edit-server/src/index.ts"
env: {DO_NOT_TRACK: "1"}
state: per-file
read:
  call: {tool: read_file, arguments: {path: "{{path}}"}}
  page: {offset: "{{first}}", limit: "{{count}}"}
  rows: ['^(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
  reply_rows: ['^[ +] *(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
  refusal_rows: ['^(?:>>>)? +(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
search:
  call: {tool: grep, arguments: {pattern: "{{pattern}}", path: "{{path}}"}}
  rows: ['^.+?:>>(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
batch:
  call: {tool: edit_file, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  items:
    replace_line: {set_line: {anchor: "{{start}}", new_text: "{{text}}"}}
    grow_line: {set_line: {anchor: "{{start}}", new_text: "{{text}}"}}
    delete_line: {set_line: {anchor: "{{start}}", new_text: ""}}
    replace: {replace_lines: {start_anchor: "{{start}}", end_anchor: "{{end}}", new_text: "{{text}}"}}
    insert_after: {insert_after: {anchor: "{{start}}", text: "{{text}}"}}
empty_text_deletes: true
write: {tool: write_file, arguments: {path: "{{path}}", content: "{{content}}"}}

version: 1
name: pi
about: The read, edit and write of the pi coding agent, through an adapter. A baseline without anchors. Needs Node 22.19.
url: https://github.com/earendil-works/pi
tool_version: 1.11.0
install: npm install --ignore-scripts --prefix {{tools}}/pi @earendil-works/pi-coding-agent@1.11.0
transport: json-lines
command: [node, "{{adapters}}/pi.mjs", "-", "{{tools}}/pi"]
state: per-file
read:
  call: {tool: read, arguments: {path: "{{path}}"}}
  page: {offset: "{{first}}", limit: "{{count}}"}
batch:
  call: {tool: edit, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  items:
    search: {oldText: "{{old_text}}", newText: "{{text}}"}
write: {tool: write, arguments: {path: "{{path}}", content: "{{content}}"}}

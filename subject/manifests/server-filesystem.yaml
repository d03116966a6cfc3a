version: 1
name: server-filesystem
about: The reference MCP server @modelcontextprotocol/server-filesystem, a baseline without anchors.
url: https://github.com/modelcontextprotocol/servers
caveat: read a whole file at a time, which is most of its cost
tool_version: 2026.8.31
install: npm install --ignore-scripts --prefix {{tools}}/server-filesystem @modelcontextprotocol/server-filesystem@2026.8.31
transport: mcp
command: [node, "{{tools}}/server-filesystem/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js", "{{workspace}}"]
paths: absolute
state: per-file
read:
  call: {tool: read_text_file, arguments: {path: "{{path}}"}}
batch:
  call: {tool: edit_file, arguments: {path: "{{path}}", edits: "{{edits}}"}}
  items:
    search: {oldText: "{{old_text}}", newText: "{{text}}"}
write: {tool: write_file, arguments: {path: "{{path}}", content: "{{content}}"}}

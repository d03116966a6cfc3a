version: 1
name: oh-my-pi
about: The library @oh-my-pi/hashline, which tags the file and not its lines, run on Bun.
url: https://github.com/can1357/oh-my-pi
caveat: a library with no read, so its rows and their cost are our adapter's
tool_version: 18.1.5
install: npm install --ignore-scripts --prefix {{tools}}/oh-my-pi @oh-my-pi/hashline@18.1.5 bun@1.5.0
transport: json-lines
command:
  - "{{tools}}/oh-my-pi/node_modules/@oven/bun-{{platform}}/bin/bun"
  - "{{adapters}}/oh-my-pi.mjs"
  - "{{tools}}/oh-my-pi"
env: {DO_NOT_TRACK: "1"}
read:
  call: {tool: read, arguments: {path: "{{path}}"}}
  page: {skip: "{{skip}}", count: "{{count}}"}
  rows: ['^(?<anchor>(?<number>[0-9]+)):(?<text>.*)$']
  file_hash: '(?m)^\[.*#([0-9A-F]{4})\]$'
batch:
  call: {tool: edit, arguments: {patch: "[{{path}}#{{file_hash}}]\n{{edits}}"}}
  line_prefix: "+"
  items:
    replace: "PUT {{start}}.={{end}}:\n{{ended_text}}"
    delete: "CUT {{start}}.={{end}}\n"
    insert_after: "PUT >{{start}}:\n{{ended_text}}"
    insert_before: "PUT <{{start}}:\n{{ended_text}}"
    fill: "PUT <1:\n{{ended_text}}"

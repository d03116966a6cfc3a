version: 1
name: hashline-crate
about: The `hashline` crate by quangdang46, through its command line.
url: https://github.com/quangdang46/hashline
caveat: read a whole file at a time, which is most of its cost
tool_version: 0.2.1
install: cargo install hashline --version 0.2.1 --locked --root {{tools}}/hashline-crate
transport: command
command: ["{{tools}}/hashline-crate/bin/hashline"]
env: {HASHLINE_LOG: "off"}
read:
  call: {arguments: [read, --, "{{path}}"]}
  rows: ['^ *(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
  reply_rows: ['^ *(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
  refusal_rows: ['^(?:>>>)? *(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
edit:
  replace_line: {arguments: [edit, --, "{{path}}", "{{start}}", "{{text}}"]}
  grow_line: {arguments: [edit, --, "{{path}}", "{{start}}", "{{ended_text}}"]}
  replace: {arguments: [edit, --, "{{path}}", "{{start}}..{{end}}", "{{ended_text}}"]}
  delete_line: {arguments: [delete, --, "{{path}}", "{{start}}"]}
  delete: {arguments: [delete, --, "{{path}}", "{{start}}..{{end}}"]}
  insert_after: {arguments: [insert, --, "{{path}}", "{{start}}", "{{ended_text}}"]}
  insert_before: {arguments: [insert, --before, --, "{{path}}", "{{start}}", "{{ended_text}}"]}
batch:
  call: {arguments: [patch, --, "{{path}}", "-"], stdin: {ops: "{{edits}}"}}
  one_line_each: true
  items:
    replace_line: {op: edit, anchor: "{{start}}", content: "{{text}}"}
    replace: {op: edit, anchor: "{{start}}..{{end}}", content: "{{text}}"}
    delete_line: {op: delete, anchor: "{{start}}"}
    insert_after: {op: insert, anchor: "{{start}}", content: "{{text}}"}
    insert_before: {op: insert, anchor: "{{start}}", content: "{{text}}", before: true}
state_files: [.hashline]
refusal: {exit_codes: [1]}

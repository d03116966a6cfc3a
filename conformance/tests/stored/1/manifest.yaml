version: 1
name: hashline-crate
about: The `hashline` crate by quangdang46, through its command line.
tool_version: 0.2.1
install: cargo install hashline --version 0.2.1 --locked --root {{tools}}/hashline-crate
like: null
transport: command
command:
- '{{tools}}/hashline-crate/bin/hashline'
env:
  HASHLINE_LOG: off
folder: null
paths: relative
state: unknown
timeout: null
max_file_bytes: null
dialect: null
read:
  call:
    tool: ''
    arguments:
    - read
    - --
    - '{{path}}'
    stdin: null
    file: null
  page: null
  rows:
  - ^ *(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$
  json: null
  reply_rows: []
  file_hash: null
edit:
  replace:
    tool: ''
    arguments:
    - edit
    - --
    - '{{path}}'
    - '{{start}}..{{end}}'
    - '{{ended_text}}'
    stdin: null
    file: null
  replace_line:
    tool: ''
    arguments:
    - edit
    - --
    - '{{path}}'
    - '{{start}}'
    - '{{text}}'
    stdin: null
    file: null
  grow_line:
    tool: ''
    arguments:
    - edit
    - --
    - '{{path}}'
    - '{{start}}'
    - '{{ended_text}}'
    stdin: null
    file: null
  delete:
    tool: ''
    arguments:
    - delete
    - --
    - '{{path}}'
    - '{{start}}..{{end}}'
    stdin: null
    file: null
  delete_line:
    tool: ''
    arguments:
    - delete
    - --
    - '{{path}}'
    - '{{start}}'
    stdin: null
    file: null
  insert_after:
    tool: ''
    arguments:
    - insert
    - --
    - '{{path}}'
    - '{{start}}'
    - '{{ended_text}}'
    stdin: null
    file: null
  insert_before:
    tool: ''
    arguments:
    - insert
    - --before
    - --
    - '{{path}}'
    - '{{start}}'
    - '{{ended_text}}'
    stdin: null
    file: null
  fill: null
  search: null
batch:
  call:
    tool: ''
    arguments:
    - patch
    - --
    - '{{path}}'
    - '-'
    stdin:
      ops: '{{edits}}'
    file: null
  items:
    replace:
      op: edit
      anchor: '{{start}}..{{end}}'
      content: '{{text}}'
    replace_line:
      op: edit
      anchor: '{{start}}'
      content: '{{text}}'
    grow_line: null
    delete: null
    delete_line:
      op: delete
      anchor: '{{start}}'
    insert_after:
      op: insert
      anchor: '{{start}}'
      content: '{{text}}'
    insert_before:
      op: insert
      anchor: '{{start}}'
      content: '{{text}}'
      before: true
    fill: null
    search: null
  max_edits: null
  one_line_each: true
  line_prefix: ''
  guard: null
empty_text_deletes: false
write: null
write_creates_only: false
undo: null
refusal:
  exit_codes:
  - 1
  text: null
  unchanged: \A\s*.*(?i:error|refus|reject|fail|stale|mismatch|invalid|no.?op|no changes?|unchanged|nothing|identical)|\[E_
  kinds: {}

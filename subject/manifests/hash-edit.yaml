version: 1
name: hash-edit
about: The Python library hash-edit, which checks a hash of each line and one of the whole file.
url: https://github.com/jansiml/hash-edit
tool_version: 0.1.0
install: python3 -m venv {{tools}}/hash-edit && {{tools}}/hash-edit/bin/pip install hash-edit==0.1.0
transport: json-lines
command: ["{{tools}}/hash-edit/bin/python", "{{adapters}}/hash_edit_tools.py"]
refuses: [mixed-line-endings, invalid-utf8, page-past-end]
read:
  call: {tool: read, arguments: {path: "{{path}}"}}
  page: {start_line: "{{first}}", end_line: "{{last}}"}
  json: {list: /lines, row: "{{}}"}
  rows: ['^(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
  file_hash: '"version(?:_after)?": "([0-9a-f]+)"'
batch:
  call: {tool: edit, arguments: {path: "{{path}}", ops: "{{edits}}", expected_version: "{{file_hash}}"}}
  items:
    replace: {op: replace, line: "{{start_number}}", hash: "{{start_hash}}", end_line: "{{end_number}}", end_hash: "{{end_hash}}", lines: "{{lines}}"}
    delete: {op: delete, line: "{{start_number}}", hash: "{{start_hash}}", end_line: "{{end_number}}", end_hash: "{{end_hash}}"}
    insert_after: {op: insert_after, line: "{{start_number}}", hash: "{{start_hash}}", lines: "{{lines}}"}
    insert_before: {op: insert_before, line: "{{start_number}}", hash: "{{start_hash}}", lines: "{{lines}}"}

version: 1
name: exhash
about: The programs lnhashview and exhash by Answer.AI, whose commands are those of ex.
url: https://github.com/AnswerDotAI/exhash
tool_version: 0.4.21
install: python3 -m venv {{tools}}/exhash && {{tools}}/exhash/bin/pip install exhash==0.4.21
transport: command
# The first word of each call names the program.
command: [sh, -c, 'exec "$0/$@"', "{{tools}}/exhash/bin"]
read:
  call: {arguments: [lnhashview, "{{path}}"]}
  page: ["{{first}}", "{{last}}"]
  rows: ['^ *(?<anchor>(?<number>[0-9]+)\|(?<hash>[\w-]{2})\|)(?<text>.*)$']
  reply_rows: ['^[ +] *(?<anchor>(?<number>[0-9]+)\|(?<hash>[\w-]{2})\|)(?<text>.*)$']
edit:
  replace: {arguments: [exhash, "{{path}}", "{{start}},{{end}}c"], stdin: "{{ended_text}}"}
  delete: {arguments: [exhash, "{{path}}", "{{start}},{{end}}d"]}
  insert_after: {arguments: [exhash, "{{path}}", "{{start}}a"], stdin: "{{ended_text}}"}
  insert_before: {arguments: [exhash, "{{path}}", "{{start}}i"], stdin: "{{ended_text}}"}
  fill: {arguments: [exhash, "{{path}}", "0|AA|a"], stdin: "{{ended_text}}"}
batch:
  call: {arguments: [exhash, "{{path}}", "{{each_edit}}"]}
  sequential: true
  items:
    replace: "{{start}},{{end}}c{{text}}"
    delete: "{{start}},{{end}}d"
    insert_after: "{{start}}a{{text}}"
    insert_before: "{{start}}i{{text}}"
empty_text_deletes: true
refusal: {exit_codes: [1, 2, 3]}

# Nothing below has been tried. Change each part that is marked FILL IN.
read:
  # FILL IN: the words that follow the command, to print a file with its anchors.
  call: {arguments: [read, "{{path}}"]}
  # FILL IN: a regular expression for one row that it prints. This one matches `12#ab|text`.
  rows: ['^(?<anchor>(?<number>[0-9]+)#(?<hash>\w+))\|(?<text>.*)$']
edit:
  # FILL IN: the words, and the stdin, that replace the lines from the anchor {{start}} to the anchor {{end}}.
  # The new lines are {{ended_text}} as text, or {{lines}} as a list. A mapping or a list under `stdin` is sent as JSON.
  replace: {arguments: [edit, "{{path}}", "{{start}}", "{{end}}"], stdin: "{{ended_text}}"}
# FILL IN: the exit codes of a refusal. Any other but 0 is a crash.
refusal: {exit_codes: [1, 2]}

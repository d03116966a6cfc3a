version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-026
  class: captured
  about: delete the line `result.append(Person(row["name"], free))`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:13:38Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit_file. Change lines, named by their <number>#<hash> anchors from read_file. `replace` puts `lines` in place of line `pos`, or of `pos` to `end`; an empty list deletes. `append` and `prepend` put them after or before `pos`, or at the file's end or top without it. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1#SB|alpha
          2#MJ|the old line
          3#SB|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"op":"replace","pos":"2#MJ","lines":["the new line"]}]}
      - role: user
        content: |-
          f.txt:
          1#HV|    with open(path, newline="") as handle:
          2#QV|        for row in csv.DictReader(handle):
          3#HV|            if not row:
          4#RH|                continue
          5#RV|            free = {day for day in DAYS if row.get(day) == "y"}
          6#JH|            result.append(Person(row["name"], free))
          7#NM|    return result
          8#XP|
          Task: delete the line `result.append(Person(row["name"], free))`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"delete","pos":["result.append(Person(row[''name''], free))"]]}]}}'
  apart: true
  dialect: hash
  file: |2+
        with open(path, newline="") as handle:
            for row in csv.DictReader(handle):
                if not row:
                    continue
                free = {day for day in DAYS if row.get(day) == "y"}
                result.append(Person(row["name"], free))
        return result

  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"delete","pos":["result.append(Person(row[''name''], free))"]]}]}}'
    accept:
    - |2+
          with open(path, newline="") as handle:
              for row in csv.DictReader(handle):
                  if not row:
                      continue
                  free = {day for day in DAYS if row.get(day) == "y"}
          return result


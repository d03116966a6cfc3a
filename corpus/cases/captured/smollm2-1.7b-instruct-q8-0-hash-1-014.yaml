version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-014
  class: captured
  about: replace the two lines `rota[need.day].append(chosen.name)` and `return rota, gaps` by the one line `            limit = 157`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:11:49Z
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
          1#XJ|            if not able:
          2#VR|                gaps.append(need.day)
          3#RH|                continue
          4#NV|            chosen = min(able, key=lambda p: len(p.shifts))
          5#RZ|            chosen.shifts.append(need.day)
          6#RH|            rota[need.day].append(chosen.name)
          7#NJ|    return rota, gaps
          8#XP|
          Task: replace the two lines `rota[need.day].append(chosen.name)` and `return rota, gaps` by the one line `            limit = 157`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"6#RZ","lines":["rota[need.day].append(chosen.name)"],"anchor":"limit"}]}'
  apart: true
  dialect: hash
  file: |2+
                if not able:
                    gaps.append(need.day)
                    continue
                chosen = min(able, key=lambda p: len(p.shifts))
                chosen.shifts.append(need.day)
                rota[need.day].append(chosen.name)
        return rota, gaps

  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"6#{{hash 5}}","lines":["rota[need.day].append(chosen.name)"],"anchor":"limit"}]}'
    accept:
    - |2+
                  if not able:
                      gaps.append(need.day)
                      continue
                  chosen = min(able, key=lambda p: len(p.shifts))
                  chosen.shifts.append(need.day)
                  limit = 157

    as_sent:
    - |2+
                  if not able:
                      gaps.append(need.day)
                      continue
                  chosen = min(able, key=lambda p: len(p.shifts))
                  chosen.shifts.append(need.day)
      rota[need.day].append(chosen.name)
          return rota, gaps


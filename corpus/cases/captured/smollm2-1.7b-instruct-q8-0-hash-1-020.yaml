version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-020
  class: captured
  about: 'in the line `print(f"cannot load: {error}", file=sys.stderr)`, change `print` to `limit`.'
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:12:46Z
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
          1#NB|        print(f"cannot load: {error}", file=sys.stderr)
          2#BM|        return 2
          3#ZM|    rota, gaps = assign(needs, people)
          4#PM|    print(render(rota))
          5#RY|    for day in gaps:
          6#KK|        print(f"short on {day}", file=sys.stderr)
          7#YQ|    return 1 if gaps else 0
          8#XP|
          Task: in the line `print(f"cannot load: {error}", file=sys.stderr)`, change `print` to `limit`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"1#NB","lines":["limit"]}]}'
  apart: true
  dialect: hash
  file: |2+
            print(f"cannot load: {error}", file=sys.stderr)
            return 2
        rota, gaps = assign(needs, people)
        print(render(rota))
        for day in gaps:
            print(f"short on {day}", file=sys.stderr)
        return 1 if gaps else 0

  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 1}}","lines":["limit"]}]}'
    accept:
    - |2+
              limit(f"cannot load: {error}", file=sys.stderr)
              return 2
          rota, gaps = assign(needs, people)
          print(render(rota))
          for day in gaps:
              print(f"short on {day}", file=sys.stderr)
          return 1 if gaps else 0

    as_sent:
    - |+
      limit
              return 2
          rota, gaps = assign(needs, people)
          print(render(rota))
          for day in gaps:
              print(f"short on {day}", file=sys.stderr)
          return 1 if gaps else 0


version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-002
  class: captured
  about: insert the line `result2 = 1` below the line `@dataclass`.
  origin:
    provenance: verbatim
    source: the fixture rota-py
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:09:49Z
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
          1#YK|
          2#QJ|
          3#JH|@dataclass
          4#XN|class Person:
          5#VH|    name: str
          6#TP|    free: set = field(default_factory=set)
          7#YX|    shifts: list = field(default_factory=list)
          8#XP|
          Task: insert the line `result2 = 1` below the line `@dataclass`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"insert","pos":"7#YK","lines":["    result2 = 1"]}]}'
  apart: true
  dialect: hash
  file: |2+


    @dataclass
    class Person:
        name: str
        free: set = field(default_factory=set)
        shifts: list = field(default_factory=list)

  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"insert","pos":"7#{{hash 1}}","lines":["    result2 = 1"]}]}'
    accept:
    - |2+


      @dataclass
      result2 = 1
      class Person:
          name: str
          free: set = field(default_factory=set)
          shifts: list = field(default_factory=list)

    as_sent:
    - |2+


      @dataclass
      class Person:
          name: str
          free: set = field(default_factory=set)
          result2 = 1


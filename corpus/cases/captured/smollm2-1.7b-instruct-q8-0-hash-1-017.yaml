version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-017
  class: captured
  about: insert the line `Marker = 81` below the line `func (log *Log) Write(out io.Writer) error {`.
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:12:19Z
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
        content: "f.txt:\n1#QN|\treturn sum / float64(len(log.Readings))\n2#RW|}\n3#NS|\n4#NX|// Write prints the high waters, one a line.\n5#WR|func (log *Log) Write(out io.Writer) error {\n6#BJ|\tfor _, high := range log.Highs() {\n7#JM|\t\t_, err := fmt.Fprintf(out, \"%s %.2f\\n\", high.At.Format(\"Mon 15:04\"), high.Height)\n8#TW|\t\tif err != nil {\nTask: insert the line `Marker = 81` below the line `func (log *Log) Write(out io.Writer) error {`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"insert","pos":"80#BJ","lines":["Marker  =  81"]}]}'
  apart: true
  dialect: hash
  file: "\treturn sum / float64(len(log.Readings))\n}\n\n// Write prints the high waters, one a line.\nfunc (log *Log) Write(out io.Writer) error {\n\tfor _, high := range log.Highs() {\n\t\t_, err := fmt.Fprintf(out, \"%s %.2f\\n\", high.At.Format(\"Mon 15:04\"), high.Height)\n\t\tif err != nil {\n"
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"insert","pos":"80#{{hash 6}}","lines":["Marker  =  81"]}]}'
    accept:
    - "\treturn sum / float64(len(log.Readings))\n}\n\n// Write prints the high waters, one a line.\nfunc (log *Log) Write(out io.Writer) error {\nMarker = 81\n\tfor _, high := range log.Highs() {\n\t\t_, err := fmt.Fprintf(out, \"%s %.2f\\n\", high.At.Format(\"Mon 15:04\"), high.Height)\n\t\tif err != nil {\n"

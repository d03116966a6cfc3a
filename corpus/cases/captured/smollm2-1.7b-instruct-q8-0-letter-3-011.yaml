version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-letter-3-011
  class: captured
  about: delete the line `func Read(station string, source io.Reader) (*Log, error) {`.
  origin:
    provenance: verbatim
    source: the fixture tides-go
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: letter
    date: 2026-12-25T21:23:58Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool edit. Put `lines` in place of a `range`: its first and its last row, each copied whole as <number><hash>│<text>. An empty list deletes. To insert, repeat the row's text in `lines`. `lines` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1d│alpha
          2w│the old line
          3g│omega
          Task: replace `the old line` by `the new line`.
          Answer: {"path":"demo.txt","edits":[{"range":["2w│the old line","2w│the old line"],"lines":["the new line"]}]}
      - role: user
        content: "f.txt:\n1p│// Read parses a whole log.\n2r│func Read(station string, source io.Reader) (*Log, error) {\n3i│\tlog := &Log{Station: station}\n4b│\tscanner := bufio.NewScanner(source)\n5l│\tfor number := 1; scanner.Scan(); number++ {\n6t│\t\tline := strings.TrimSpace(scanner.Text())\n7o│\t\tif line == \"\" || line[0] == '#' {\n8i│\t\t\tcontinue\nTask: delete the line `func Read(station string, source io.Reader) (*Log, error) {`."
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"range":["2r│func Read(station string, source io.Reader)  *Log, error() {","2r│func Read(station string, source io.Reader)     *Log, error() {"]}}]}'
  apart: true
  dialect: letter
  file: "// Read parses a whole log.\nfunc Read(station string, source io.Reader) (*Log, error) {\n\tlog := &Log{Station: station}\n\tscanner := bufio.NewScanner(source)\n\tfor number := 1; scanner.Scan(); number++ {\n\t\tline := strings.TrimSpace(scanner.Text())\n\t\tif line == \"\" || line[0] == '#' {\n\t\t\tcontinue\n"
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"range":["{{anchor 2}}│func Read(station string, source io.Reader)  *Log, error() {","{{anchor 2}}│func Read(station string, source io.Reader)     *Log, error() {"]}}]}'
    accept:
    - "// Read parses a whole log.\n\tlog := &Log{Station: station}\n\tscanner := bufio.NewScanner(source)\n\tfor number := 1; scanner.Scan(); number++ {\n\t\tline := strings.TrimSpace(scanner.Text())\n\t\tif line == \"\" || line[0] == '#' {\n\t\t\tcontinue\n"

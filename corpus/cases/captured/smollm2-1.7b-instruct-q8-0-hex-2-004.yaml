version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-004
  class: captured
  about: 'replace the two lines `pub fn receive(&mut self, code: Code, count: u32) {` and `self.log.push(format!("in {code} {count}"));` by the one line `    result2 = 127`.'
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:15:02Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool hashline_edit. Change lines, named by their <number>:<hash> anchors from read_file. `replace` puts the one line `new` in place of `line`. `replace_range` puts `new` in place of `start` to `end`; empty text deletes. `insert_after` puts it below `after`. `new` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1:2c|alpha
          2:2b|the old line
          3:c6|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"filepath":"demo.txt","operation":"replace","line":"2:2b","new":"the new line"}
      - role: user
        content: |-
          f.txt:
          1:9e|impl Stock {
          2:cf|    pub fn receive(&mut self, code: Code, count: u32) {
          3:58|        self.log.push(format!("in {code} {count}"));
          4:dd|        self.bins.entry(code).or_default().held += count;
          5:ea|    }
          6:d4|
          7:46|    pub fn reserve(&mut self, code: &Code, wanted: u32) -> Result<(), Error> {
          8:d4|        let bin = self.bin(code)?;
          Task: replace the two lines `pub fn receive(&mut self, code: Code, count: u32) {` and `self.log.push(format!("in {code} {count}"));` by the one line `    result2 = 127`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"''2:58''", "new":"''46:79''"}'
  apart: true
  dialect: hex
  file: |
    impl Stock {
        pub fn receive(&mut self, code: Code, count: u32) {
            self.log.push(format!("in {code} {count}"));
            self.bins.entry(code).or_default().held += count;
        }

        pub fn reserve(&mut self, code: &Code, wanted: u32) -> Result<(), Error> {
            let bin = self.bin(code)?;
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"''2:{{hash 3}}''", "new":"''46:79''"}'
    accept:
    - |
      impl Stock {
          result2 = 127
              self.bins.entry(code).or_default().held += count;
          }

          pub fn reserve(&mut self, code: &Code, wanted: u32) -> Result<(), Error> {
              let bin = self.bin(code)?;

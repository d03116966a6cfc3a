version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-010
  class: captured
  about: in the line `stock.receive(code.clone(), 5);`, change `code` to `spare`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:11:13Z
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
          1#MX|    use super::*;
          2#QJ|
          3#TQ|    #[test]
          4#PZ|    fn reserves_what_is_held() {
          5#KR|        let mut stock = Stock::default();
          6#TX|        let code = Code::parse("ab-1").unwrap();
          7#XZ|        stock.receive(code.clone(), 5);
          8#ZR|        assert_eq!(stock.reserve(&code, 5), Ok(()));
          Task: in the line `stock.receive(code.clone(), 5);`, change `code` to `spare`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"7#KR","lines":["spare"]}]}'
  apart: true
  dialect: hash
  file: |2
        use super::*;

        #[test]
        fn reserves_what_is_held() {
            let mut stock = Stock::default();
            let code = Code::parse("ab-1").unwrap();
            stock.receive(code.clone(), 5);
            assert_eq!(stock.reserve(&code, 5), Ok(()));
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"7#{{hash 5}}","lines":["spare"]}]}'
    accept:
    - |2
          use super::*;

          #[test]
          fn reserves_what_is_held() {
              let mut stock = Stock::default();
              let code = Code::parse("ab-1").unwrap();
              stock.receive(spare.clone(), 5);
              assert_eq!(stock.reserve(&code, 5), Ok(()));
    as_sent:
    - |2
          use super::*;

          #[test]
          fn reserves_what_is_held() {
              let mut stock = Stock::default();
              let code = Code::parse("ab-1").unwrap();
      spare
              assert_eq!(stock.reserve(&code, 5), Ok(()));

version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-019
  class: captured
  about: 'replace the two lines `return {` and `items: basket.items,` by the one line `  result2 = 155`.'
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:17:38Z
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
          1:ab|  const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
          2:4d|  return {
          3:99|    items: basket.items,
          4:f9|    discount,
          5:87|    postage,
          6:47|    total: goods - discount + postage,
          7:4a|  };
          8:cb|}
          Task: replace the two lines `return {` and `items: basket.items,` by the one line `  result2 = 155`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace_range","start":"4d","end":"63"}'
  apart: true
  dialect: hex
  file: |2
      const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
      return {
        items: basket.items,
        discount,
        postage,
        total: goods - discount + postage,
      };
    }
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace_range","start":"4d","end":"63"}'
    accept:
    - |2
        const postage = goods >= FREE_POSTAGE ? 0 : POSTAGE;
        result2 = 155
          discount,
          postage,
          total: goods - discount + postage,
        };
      }

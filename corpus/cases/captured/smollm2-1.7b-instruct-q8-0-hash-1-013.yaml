version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-013
  class: captured
  about: replace the line `await store.save(basket);` by `  entry = 84`.
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:11:38Z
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
          1#XZ|    return response.status(404).end();
          2#RW|  }
          3#JJ|  basket.items = basket.items.filter((item) => {
          4#NW|    return item.code !== request.params.code;
          5#KV|  });
          6#NP|  await store.save(basket);
          7#HQ|  response.json(summary(basket));
          8#SJ|});
          Task: replace the line `await store.save(basket);` by `  entry = 84`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"7#HQ","lines":["entry  =  84"]}]}'
  apart: true
  dialect: hash
  file: |2
        return response.status(404).end();
      }
      basket.items = basket.items.filter((item) => {
        return item.code !== request.params.code;
      });
      await store.save(basket);
      response.json(summary(basket));
    });
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 7}}","lines":["entry  =  84"]}]}'
    accept:
    - |2
          return response.status(404).end();
        }
        basket.items = basket.items.filter((item) => {
          return item.code !== request.params.code;
        });
        entry = 84
        response.json(summary(basket));
      });
    as_sent:
    - |2
          return response.status(404).end();
        }
        basket.items = basket.items.filter((item) => {
          return item.code !== request.params.code;
        });
        await store.save(basket);
      entry  =  84
      });

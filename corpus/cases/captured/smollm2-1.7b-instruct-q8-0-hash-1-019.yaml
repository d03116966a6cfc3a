version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hash-1-019
  class: captured
  about: 'replace the two lines `const basket = await store.create({` and `owner: request.user.id,` by the one line `  tally = 235`.'
  origin:
    provenance: verbatim
    source: the fixture basket-js
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hash
    date: 2026-12-25T21:12:37Z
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
          1#HQ|  response.json(summary(basket));
          2#KX|});
          3#NS|
          4#NS|router.post("/baskets", async (request, response) => {
          5#BP|  const basket = await store.create({
          6#JR|    owner: request.user.id,
          7#KH|    items: [],
          8#SJ|  });
          Task: replace the two lines `const basket = await store.create({` and `owner: request.user.id,` by the one line `  tally = 235`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"path":"f.txt","edits":[{"op":"replace","pos":"1#HQ","lines":["response.json(summary(basket));"]}]}'
  apart: true
  dialect: hash
  file: |2
      response.json(summary(basket));
    });

    router.post("/baskets", async (request, response) => {
      const basket = await store.create({
        owner: request.user.id,
        items: [],
      });
  steps:
  - raw_call: '{"path":"f.txt","edits":[{"op":"replace","pos":"{{anchor 1}}","lines":["response.json(summary(basket));"]}]}'
    accept:
    - |2
        response.json(summary(basket));
      });

      router.post("/baskets", async (request, response) => {
        tally = 235
          items: [],
        });
    as_sent:
    - |
      response.json(summary(basket));
      });

      router.post("/baskets", async (request, response) => {
        const basket = await store.create({
          owner: request.user.id,
          items: [],
        });

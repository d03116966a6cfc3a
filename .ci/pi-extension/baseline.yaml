version: 1
subjects:
  like-letter:
    checks-the-schema: {verdict: refused, digest: "a71a6cec"}
    edits: {verdict: correct, digest: "69607601"}
    finds-the-planted-fault: {verdict: corrupted, digest: "601a1d37"}
    has-no-write-tool: {verdict: unsupported, digest: "40fcfd37"}
    prepares-the-arguments: {verdict: correct, digest: "44a7af78"}
    tells-the-turn: {verdict: refused, digest: "5447c6d4"}
    undoes: {verdict: correct, digest: "3b38ca53"}
    undoes-nothing-at-first: {verdict: refused, digest: "a1ded051"}

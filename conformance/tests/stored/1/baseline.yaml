version: 1
subjects:
  hex:
    stored/drift: {verdict: corrupted, digest: "26d706db", reason: "It checks its cache, and not the file."}
    stored/every-drift: {verdict: correct, digest: "48dd4169"}
    stored/latin-1: {verdict: unsupported, digest: "fb751fea"}
    stored/literal-call: {verdict: refused, digest: "d1c59da7"}
  stored:
    stored/drift: {verdict: correct, digest: "26d706db"}
    stored/every-drift: {verdict: correct, digest: "48dd4169"}
    stored/latin-1: {verdict: correct, digest: "fb751fea"}
    stored/literal-call: {verdict: correct, digest: "d1c59da7"}

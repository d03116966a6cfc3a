version: 1
edition: 2
subjects:
  drafted:
    fuzz/lost-update.edit+drift-5a8e1d7e: {verdict: corrupted, digest: "5a8e1d7e"}
    fuzz/lost-update.write+drift-b079ae45: {verdict: unsupported, digest: "b079ae45"}
    fuzz/untouched-bytes.edit+crlf-0d5132dc: {verdict: corrupted, digest: "0d5132dc"}
    mine/crlf: {verdict: corrupted, digest: "2cbc30bc", reason: "We only support LF."}
    mine/executable: {verdict: correct, digest: "ea54d258"}
    mine/page-then-range: {verdict: corrupted, digest: "61d6ddec"}
  hash:
    fuzz/lost-update.edit+drift-5a8e1d7e: {verdict: corrupted, digest: "5a8e1d7e"}
    fuzz/lost-update.write+drift-b079ae45: {verdict: corrupted, digest: "b079ae45"}
    fuzz/untouched-bytes.edit+crlf-0d5132dc: {verdict: corrupted, digest: "0d5132dc"}
    mine/crlf: {verdict: correct, digest: "2cbc30bc"}
    mine/executable: {verdict: correct, digest: "ea54d258"}
    mine/page-then-range: {verdict: corrupted, digest: "61d6ddec"}

# Reads Meson's testlog.json. Names each case that did not pass, then counts them all.
# Under CI, where every toolchain is installed, a skipped case has failed.

def tap_cases:
  .name as $program
  | (.stdout // "") | split("\n")[]
  | select(test("^(not )?ok( |$)"))
  | { name: "\($program): \(sub("^(not )?ok *[0-9]* *(- )?"; ""))",
      verdict: (if startswith("not") then "failed"
                elif test("# *skip"; "i") then "skipped"
                else "passed" end) };

def own_verdict:
  if .result == "OK" or .result == "EXPECTEDFAIL" then "passed"
  elif .result == "SKIP" then "skipped"
  else "failed" end;

# A program counts as a case itself if it has none, or if it failed outside them, as by crashing.
def cases:
  [tap_cases] as $found
  | $found[],
    select($found == [] or (own_verdict == "failed" and all($found[]; .verdict != "failed")))
    | if has("verdict") then . else { name: "\(.name): \(.result)", verdict: own_verdict } end;

def count($verdict): map(select(.verdict == $verdict)) | length;

map(cases)
| map(if .verdict == "skipped" and $ci != "" and $ci != "false" then .verdict = "failed" else . end)
| (.[] | select(.verdict != "passed") | "\(.verdict): \(.name)"),
  "\(count("passed")) passed, \(count("failed")) failed, \(count("skipped")) skipped"

#!/usr/bin/env bash
# Native cells are copied as they were written, so only portable machines must suit gofmt.
set -euo pipefail
go vet machine.go
grep -q '^//line ' machine.go || gofmt machine.go | diff -u machine.go -

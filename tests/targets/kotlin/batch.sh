#!/usr/bin/env bash
set -euo pipefail
# Given `echo` for its JVM, the launcher tells where the compiler is.
compiler=$(JAVACMD='echo' kotlinc | sed -nE 's|.* -cp (.*/kotlin-compiler\.jar).*|\1|p')
exec java -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m \
    -XX:ReservedCodeCacheSize=240m -Dkotlin.environment.keepalive=true -cp "$compiler" \
    "$(dirname "$0")/../support/JvmBatch.java" kotlinc "$@"

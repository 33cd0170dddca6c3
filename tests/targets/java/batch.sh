#!/usr/bin/env bash
exec java -XX:-UsePerfData -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \
    "$(dirname "$0")/../support/JvmBatch.java" javac "$@"

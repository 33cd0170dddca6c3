#!/usr/bin/env bash
# Plays a script against three default AIs, and the default AI in its place on the same seeds.
set -euo pipefail

if (($# < 2 || $# > 3)) || [[ ! ${3:-1} =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 DAIFUGO SCRIPT [MATCHES]" >&2
    exit 2
fi
daifugo=$1 script=$2 matches=${3:-100}

# measure NAME [SCRIPT]: seeds count from 1, and the seat moves round with them.
measure() {
    local seed seat
    for ((seed = 1; seed <= matches; seed++)); do
        seat=$((seed % 4))
        "$daifugo" --auto --seed "$seed" --rounds 5 ${2:+--ai "$seat=$2"} |
            sed -En "s/^ *([1-4])\. seat $seat +total ([0-9]+).*/\1 \2/p"
    done | LC_ALL=C awk -v name="$1" '
        { wins += $1 == 1; points = $2 / 5; sum += points; squares += points ^ 2 }
        END {
            if (NR == 0) exit 1
            error = NR > 1 ? sqrt((squares - sum ^ 2 / NR) / (NR - 1) / NR) : 0
            printf "%s: won %d of %d, %.2f ± %.2f points a round\n", name, wins, NR, sum / NR, error
        }'
}

measure "default AI"
measure "${script##*/}" "$script"

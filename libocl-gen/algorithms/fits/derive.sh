#!/bin/bash
# Rewrites the constants and polynomials of the math functions. Needs Debian's sollya.
# Usage: derive.sh [NAME...], then `cargo xtask regen`.
set -euo pipefail
cd "$(dirname "$0")"
[ $# -gt 0 ] || set -- constants exp log trig arc erf gamma
for name in "$@"; do
    {
        echo "// Derived by fits/$name.sollya. Do not edit: run fits/derive.sh."
        cat common.sollya "$name.sollya" <(echo "quit;") | sollya --warnonstderr
    } > "$name.cl"
done

# shellcheck shell=bash
# Runs timed steps in two lanes, and sums them up. Sourced by scripts/test.

LOGS=$(mktemp -d)
trap 'rm -rf "$LOGS"' EXIT

# Notes a step's outcome, its seconds and its name.
record() {
    printf '%-6s %3d:%02d  %s\n' "$1" $(($2 / 60)) $(($2 % 60)) "$3" | tee -a "$LOGS/outcomes"
}

# Given a name and a command. The output is held until the end, so that the lanes' do not mix.
# Do not test a step's status, since that would turn off `set -e` inside it.
step() {
    local log="$LOGS/$1.log" began=$SECONDS
    echo "Starting: $1"
    (set -e; "${@:2}") >"$log" 2>&1 </dev/null
    case $? in
    0) outcome=ok ;;
    *) outcome=FAILED ;;
    esac
    {
        flock 9
        echo "==> $1"
        cat "$log"
        record "$outcome" $((SECONDS - began)) "$1"
    } 9>"$LOGS/lock"
}

# A step without which the rest of its lane cannot run.
vital_step() {
    step "$@"
    [[ "$outcome" == ok ]] || exit 0
}

# Runs two functions of steps at once, each going on past a failure.
side_by_side() {
    # A pipeline, since Ctrl-C does not reach what runs in the background.
    { (set +e; "$1" >&3; true) | (set +e; "$2"; true); } 3>&1
}

# Prints every step's time and the count of tests, and fails if any step did.
summarise() {
    printf '\n%s\n' "$(<"$LOGS/outcomes")"
    local outcome=ok
    grep --quiet ^FAILED "$LOGS/outcomes" && outcome=FAILED
    record "$outcome" "$SECONDS" "In all"
    # The closing lines of Cargo's runner, and then of Playwright's.
    awk '/^test result: / { passed += $4; failed += $6 }
        /^  [0-9]+ passed/ { passed += $1 }
        /^  [0-9]+ failed/ { failed += $1 }
        END { printf "Tests: %d passed, %d failed\n", passed, failed }' "$LOGS"/*.log
    [[ "$outcome" == ok ]]
}

# shellcheck shell=sh
# Keeps .venv ready. The scripts that source this set $root to the checkout first.

venv=$root/.venv

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
    set -- python3 python3.13 python3.12 python3.11 python3.14 python
    [ -z "${PYTHON:-}" ] || set -- "$PYTHON"
    for candidate in "$@"; do
        if is_new_enough "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    found=$("$1" --version 2>&1) || found="missing"
    die "Sobremesa needs Python 3.11 or later, and $1 is $found." \
        "Install a newer one (https://www.python.org/downloads/), or name it: PYTHON=/path/to/python3 $0"
}

make_venv() {
    python=$(find_python) || exit 1
    "$python" -c 'import ensurepip, venv' 2>/dev/null ||
        die "$python cannot make a virtual environment: its venv module is missing or incomplete." \
            "On Debian or Ubuntu: sudo apt install python3-venv"
    echo "Making a virtual environment in $venv" >&2
    "$python" -m venv --clear "$venv" || die "Could not make $venv; the cause is above."
    echo "$root" >"$venv/made-for"
}

fingerprint() {
    cat "$root/pyproject.toml" "$root/constraints.txt" | cksum
}

is_installed() {
    [ "$(cat "$venv/installed-$1" 2>/dev/null)" = "$(fingerprint)" ]
}

# prepare_venv run|dev: installs only what is missing or out of date. "dev" includes "run".
prepare_venv() {
    # A virtual environment survives neither a move nor the removal of its Python.
    if [ "$(cat "$venv/made-for" 2>/dev/null)" != "$root" ] || ! is_new_enough "$venv/bin/python"; then
        make_venv
    fi
    if is_installed "$1" || is_installed dev; then
        return
    fi
    project=.
    [ "$1" = run ] || project=".[dev]"
    echo "Installing Sobremesa and its pinned dependencies. This takes a minute, once." >&2
    rm -f "$venv"/installed-*
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable "$project") ||
        die "The installation failed; the cause is above. Run $0 again to retry."
    fingerprint >"$venv/installed-$1"
}

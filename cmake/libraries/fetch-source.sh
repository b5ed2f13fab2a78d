#!/usr/bin/env bash
# Unpacks a Debian source package as FOLDER/PACKAGE, from wherever this system's apt takes its packages. It keeps lists
# of its own, so it needs no root and changes no setting. Usage: fetch-source.sh FOLDER PACKAGE [newer]
# With "newer", a release whose packages are too old for the browser gives way to the next one.
set -euo pipefail
folder=$1 package=$2 age=${3:-}
private=$folder/.apt$age
apt=(apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::SourceList=/dev/null
    -o Dir::Etc::SourceParts="$private/settings" -o Dir::State::Lists="$private/lists" -o Dir::Cache="$private")

# The system's settings, in either format, with each "deb" made "deb-src". Third parties seldom offer sources.
copy_settings() {
    local list parts file edits=(-e 's/^deb[[:space:]]/deb-src /' -e 's/^Types:.*/Types: deb-src/')
    [[ $age != newer ]] || edits+=(-e 's/(^|[[:space:]])bookworm/\1trixie/g' -e 's/(^|[[:space:]])noble/\1resolute/g')
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    for file in "$list" "$parts"*.list "$parts"*.sources; do
        if grep -qsE '^[^#]*/(debian|ubuntu)' "$file"; then
            sed -E "${edits[@]}" "$file" >"$private/settings/${file##*/}"
        fi
    done
}

mkdir -p "$private"/{settings,lists/partial}
# Lists that are older than the archive name files that are gone.
if [[ -z $(find "$private" -maxdepth 1 -name updated -mmin -60) ]]; then
    copy_settings
    if "${apt[@]}" update; then touch "$private/updated"; fi
fi

draft=$(mktemp -d "$folder/.draft.XXXXXX")
trap 'rm -rf "$draft"' EXIT
cd "$draft"
"${apt[@]}" source --only-source --download-only "$package"
dpkg-source -q --no-check --extract ./*.dsc source # apt has checked the files against the archive's signed list
mv -T source "$folder/$package${age:+-$age}"

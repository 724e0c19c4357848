#!/bin/sh
# Installs Prophet for this user, or removes it again. Saved games and settings are never touched.
set -eu
case "$*" in
    "" | --remove) ;;
    *) echo "usage: $0 [--remove]" >&2; exit 2 ;;
esac

here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
app=$HOME/.local/lib/prophet-qt
bin=$HOME/.local/bin

if [ $# = 0 ]; then
    # Copy first: this script may be running from the folder that it replaces.
    mkdir -p "$bin" "$HOME/.local/lib"
    rm -rf "$app.new"
    cp -RP "$here" "$app.new"
fi
rm -rf "$app"
if [ $# = 0 ]; then mv "$app.new" "$app"; fi
cd /

for name in prophet-qt prophet-cli; do
    if [ $# = 0 ]; then
        ln -sf "$app/$name" "$bin/$name"
    elif [ "$(readlink "$bin/$name")" = "$app/$name" ]; then
        rm "$bin/$name"
    fi
done
for file in applications/prophet-qt.desktop mime/packages/prophet-qt.xml \
    metainfo/local.prophet_qt.prophet.metainfo.xml \
    icons/hicolor/scalable/apps/prophet-qt.svg icons/hicolor/256x256/apps/prophet-qt.png; do
    rm -f "$data/$file"
    if [ $# = 0 ]; then install -D -m 644 "$app/desktop/${file##*/}" "$data/$file"; fi
done
if [ $# = 0 ]; then
    # The menu's PATH may lack ~/.local/bin. Quoted as desktop entries want it.
    quoted=$(printf %s "$app/prophet-qt" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    { grep -v '^Exec=' "$app/desktop/prophet-qt.desktop"; printf 'Exec="%s" %%f\n' "$quoted"; } \
        >"$data/applications/prophet-qt.desktop"
fi

update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
if [ $# = 0 ]; then echo "Prophet is in your menu, and in $app."; else echo "Prophet has been removed."; fi

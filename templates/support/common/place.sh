# SPDX-License-Identifier: MIT-0
# Usage: sh place.sh PATH...
# A ported file reaches this folder by a relative path, which leads nowhere from a copy of the file.
# For each such copy under the paths, puts this folder beside it and points it there. Written by porter.
set -eu
support=$(cd "$(dirname "$0")" && pwd)
header='^\([[:space:]]*#[[:space:]]*include[[:space:]]*"\)[./]*porter_support/'
module='^\([[:space:]]*include("\)[^"]*porter_support/'
exported='INTERFACE_LINK_LIBRARIES.*\(hip\|roc\|hiprtc\|porter\)::'

grep -rlIs -e "$header" -e "$module" -e "$exported" -- "$@" | while IFS= read -r file; do
  folder=$(cd "$(dirname "$file")" && pwd)
  case $folder/ in */porter_support/*) continue ;; esac
  [ -L "$file" ] && continue
  way=$(sed -n 's|^[^"]*"\(${CMAKE_CURRENT_LIST_DIR}/\)\{0,1\}\([./]*porter_support\)/.*|\2|p' "$file" | head -n 1)
  [ "$folder/${way:-none}" -ef "$support" ] && continue
  # What was placed earlier, perhaps by another project, keeps its own support files.
  [ "$way" = porter_support ] && [ -d "$folder/$way" ] && [ -z "$(find "$file" -cnewer "$folder/$way")" ] && continue
  if ! [ "$folder/porter_support" -ef "$support" ]; then
    mkdir -p "$folder/porter_support"
    case $file in
      *.cmake) cp -p "$support"/*.cmake "$folder/porter_support/" ;;
      *) cp -p "$support"/*.h "$folder/porter_support/" ;;
    esac
  fi
  sed -i -e "s|$header|\\1porter_support/|" -e "s|$module|\\1\${CMAKE_CURRENT_LIST_DIR}/porter_support/|" "$file"
  # The targets that CMake exports name those of the toolkit, so they must find it.
  if grep -q "$exported" "$file" && ! grep -q "$module" "$file"; then
    for package in $(grep -o '\(hip\|roc\|hiprtc\)::[a-z]*' "$file" | sed 's/.*:://; /^host$/d; /^device$/d' | sort -u); do
      sed -i "1i find_package($package QUIET)" "$file"
    done
    sed -i '1i include("${CMAKE_CURRENT_LIST_DIR}/porter_support/package.cmake")' "$file"
  fi
  [ "$folder/porter_support" -ef "$support" ] || touch "$folder/porter_support"
done

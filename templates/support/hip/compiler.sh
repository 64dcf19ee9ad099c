# SPDX-License-Identifier: MIT-0
# What compile.sh needs to know of hipcc. Written by porter.
relocatable=-fgpu-rdc
runtime=-lamdhip64
fast_math='-fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt'

# ROCm has deprecated hipcc. Where it is gone, this gives clang what hipcc did.
clang_as_hipcc() {
  links=--hip-link
  for word; do
    shift
    case $word in
      -c | -E | -S | -M | -MM | -fsyntax-only) links= && set -- "$@" "$word" ;;
      --genco) links= && set -- "$@" --cuda-device-only -c ;;
      -*) set -- "$@" "$word" ;;
      *.cu | *.cpp | *.cc | *.cxx) set -- "$@" -x hip "$word" -x none ;;
      *.c) set -- "$@" -x c "$word" -x none ;;
      *) set -- "$@" "$word" ;;
    esac
  done
  PATH=$PATH:${ROCM_PATH:-/opt/rocm}/bin amdclang++ -O3 -Qunused-arguments $links "$@"
}
command -v "$1" >/dev/null || { shift && set -- clang_as_hipcc "$@"; }

# Writes one object with the linked device code and no host code, as `nvcc -dlink` does.
link_device_code() {
  : "${output:=a_dlink.o}"
  if "$compiler" -fgpu-rdc --hip-link "$@" '-###' 2>&1 | grep -q clang-linker-wrapper; then
    # clang's new offload driver hands that object to the host's linker, so stand in for it.
    cat >"$scratch/ld" <<'END'
#!/bin/sh
for word; do
  case $word in *.image.wrapper*.o) exec cp "$word" "$(dirname "$0")/linked.o" ;; esac
done
END
    chmod +x "$scratch/ld"
    "$compiler" -fgpu-rdc --hip-link --ld-path="$scratch/ld" "$@" -o "$scratch/unused"
    [ -e "$scratch/linked.o" ] || "$compiler" -c -x c /dev/null -o "$scratch/linked.o" 2>/dev/null
    cp "$scratch/linked.o" "$output"
  else
    # The old one archives the inputs and, last, that object.
    "$compiler" -fgpu-rdc --emit-static-lib "$@" -o "$scratch/all.a"
    ar p "$scratch/all.a" "$(ar t "$scratch/all.a" | tail -n 1)" >"$output"
  fi
}

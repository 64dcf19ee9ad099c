# SPDX-License-Identifier: MIT-0
# Usage: sh compile.sh COMPILER ARGUMENT...
# Runs the compiler with nvcc's flags ported, for those that only the running build knows: what a
# program prints, and what an options file holds. Written by porter.
set -euf
. "$(dirname "$0")/compiler.sh"

words=
keep() {
  for word; do words="$words '$(printf %s "$word" | sed "s/'/'\\\\''/g")'"; done
}

# Each word of an options file, or of a list with commas.
port_file() {
  lines=$(xargs printf '%s\n' <"$1")
  IFS='
'
  set -- $lines
  unset IFS
  port "$@"
}
port_list() { port $(printf %s "$1" | tr ',"' '  '); }

port() {
  while [ $# -gt 0 ]; do
    flag=$1 value=
    shift
    case ${flag%%=*} in
      -optf | --options-file | -Xcompiler | --compiler-options | -gencode | --generate-code | -arch | \
        --gpu-architecture | -code | --gpu-code | -ccbin | --compiler-bindir | -Xptxas | --ptxas-options | \
        -Xcudafe | -Xnvlink | -Xfatbin | -maxrregcount | --maxrregcount | -cudart | --cudart | --threads | \
        -rdc | --relocatable-device-code | -odir | --output-directory | \
        -diag-suppress | --diag-suppress | -fmad | --fmad)
        case $flag in
          *=*) value=${flag#*=} flag=${flag%%=*} ;;
          *) value=$1 && shift ;;
        esac
        case $flag=$value in
          -optf=* | --options-file=*) for file in $(echo "$value" | tr , ' '); do port_file "$file"; done ;;
          -odir=* | --output-directory=*) folder=$value ;;
          -Xcompiler=* | --compiler-options=*) port_list "$value" ;;
          -rdc=true | --relocatable-device-code=true) keep $relocatable ;;
          *-fmad=false) keep -ffp-contract=off ;;
          *ptxas*=*[df]lcm?c[gv]*) keep "$flag" "$value" ;; # changes what a load sees, so let it fail
        esac ;;
      -*-extended-lambda | -*-relaxed-constexpr | -*Wno-deprecated-gpu-targets | -*allow-unsupported-compiler | \
        -*forward-unknown-to-host-* | -lcudadevrt | -lculibos) ;;
      -use_fast_math | --use_fast_math) keep $fast_math ;;
      -lineinfo | --generate-line-info) keep -gline-tables-only ;;
      -G | --device-debug) keep -g ;;
      -dc | --device-c) keep $relocatable -c ;;
      -lcudart | -lcudart_static | -lcuda) keep "$runtime" ;;
      -o) output=$1 && shift ;;
      -lib | --lib) job=archive ;;
      -dlink | --device-link) job=link_device_code ;;
      -*) keep "$flag" ;;
      *.o | *.obj) keep "$flag" && objects="$objects $flag" ;;
      *.cu | *.cpp | *.cc | *.cxx | *.c) sources="$sources $flag" && keep "$flag" ;;
      *.a | *.so | *.so.*) keep "$flag" ;;
      *) # The compiler looks for device code only in an object that is named like one.
        if [ -f "$flag" ] && [ "$(head -c 4 "$flag" | tail -c 3)" = ELF ]; then
          renamed=$scratch/$(echo "$flag" | tr / _).o
          cp "$flag" "$renamed" && port "$renamed"
        else
          keep "$flag"
        fi ;;
    esac
  done
}

run() {
  if [ -n "$folder" ]; then
    object=$folder/$(basename "${sources##* }")
    case " $* " in
      *" -M "* | *" -MM "*) set -- "$@" -MT "${object%.*}.o" ;;
      *" -c "*) output=${output:-${object%.*}.o} ;;
      *) output=${output:-$folder/a.out} ;;
    esac
  fi
  case ${has_own_c:-no}:" $* " in
    no:* | *" -c "* | *" -x "*) ;;
    *)
      for each; do
        shift
        if [ "${each%.c}" != "$each" ]; then
          compile_c "$each" "$scratch/$(echo "$each" | tr / _).o" "$@"
          each=$c_object
        fi
        set -- "$@" "$each"
      done ;;
  esac
  "$compiler" "$@" ${output:+-o "$output"}
}

# Sources go into one object each, and all objects into the library.
archive() {
  for word; do
    shift
    case " $sources $objects " in *" $word "*) ;; *) set -- "$@" "$word" ;; esac
  done
  for source in $sources; do
    objects="$objects $scratch/$(echo "$source" | tr / _).o"
    "$compiler" "$@" -c "$source" -o "${objects##* }"
  done
  rm -f "${output:=a.a}"
  ar rcs "$output" $objects
}

compiler=$1 job=run folder= output= objects= sources=
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
port "$@"
eval "$job $words"

# SPDX-License-Identifier: MIT-0
# What compile.sh needs to know of icpx. Written by porter.
relocatable=
runtime=-lsycl
fast_math=

# icpx links device code with the program, so this object is empty.
link_device_code() { "$compiler" -c -x c++ /dev/null -o "${output:-a_dlink.o}"; }

# With -fsycl, icpx reads a .c file as C++. So one that is compiled as it is linked is compiled first.
compile_c() {
  c_source=$1 c_object=$2 previous=
  shift 2
  for word; do
    shift
    case $previous:$word in
      *:-[IDUOgm]* | *:-std=[cg][!+]* | *:-i* | *:-pthread | *:-fopenmp | *:-fPI? | -[IDU]:* | -isystem:* | -include:*)
        case $word in *++*) ;; *) set -- "$@" "$word" ;; esac ;;
    esac
    previous=$word
  done
  "$compiler" -fp-model=precise "$@" -x c -c "$c_source" -o "$c_object"
}
has_own_c=yes

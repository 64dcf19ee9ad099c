# SPDX-License-Identifier: MIT-0
# What compile.sh needs to know of icpx. Written by porter.
relocatable=
runtime=-lsycl
fast_math=

# icpx links device code with the program, so this object is empty.
link_device_code() { "$compiler" -c -x c++ /dev/null -o "${output:-a_dlink.o}"; }

/* SPDX-License-Identifier: MIT-0 */
// Under -fgpu-rdc clang renames a static device variable once host code names it, and a kernel
// that came before keeps the old name and does not link. So the host names it at once.
#ifndef PORTER_SUPPORT_SYMBOLS_H
#define PORTER_SUPPORT_SYMBOLS_H

#define PORTER_HOST_SYMBOL(name) static_assert((static_cast<void>(&name), true), "")

#endif

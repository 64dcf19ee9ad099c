/* SPDX-License-Identifier: MIT-0 */
// Lets a program's own overloads of a function stand beside porter's.
#ifndef PORTER_SUPPORT_OVERLOADS_H
#define PORTER_SUPPORT_OVERLOADS_H

// As a template, it loses to the program's plain function of the same signature and beats its
// generic one. The name is in parentheses, for many programs make min and max macros.
#define PORTER_OVERLOAD(Result, name, parameters) \
  template <int = 0>                              \
  inline Result(name) parameters

#endif

/* SPDX-License-Identifier: MIT-0 */
// CUDA's numbers for the members of an enumeration that HIP counts from `first`, and not from 0.
#if (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)) && !defined(PORTER_SUPPORT_ENUMERATIONS_H)
#define PORTER_SUPPORT_ENUMERATIONS_H

#ifdef __cplusplus
template <int first_>
constexpr int porter_to_number(int member_) { return member_ - first_; }
template <int first_>
constexpr int porter_from_number(int number_) { return number_ + first_; }
#endif

#endif

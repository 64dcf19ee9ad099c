#pragma once
#include <cstdio>

inline int failures = 0;
#define CHECK(...) ((__VA_ARGS__) ? 0 : (failures++, printf("%s:%d: %s\n", __FILE__, __LINE__, #__VA_ARGS__)))
#define OK(...) CHECK((__VA_ARGS__) == 0)

template <class T>
T *shared_memory(size_t count) {
  T *made = nullptr;
  OK(cudaMallocManaged(&made, count * sizeof(T)));
  return made;
}

#pragma once

template <class Kernel, class... Arguments>
void launch(Kernel kernel, int threads, Arguments... arguments) {
  kernel<<<1, threads>>>(arguments...);
}

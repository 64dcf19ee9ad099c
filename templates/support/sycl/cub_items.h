/* SPDX-License-Identifier: MIT-0 */
// Loading, storing, rearranging and sorting the items that a team of work-items holds. A Team is a
// work-group or a warp: it has a size, a rank() and a sync().
#if defined(SYCL_LANGUAGE_VERSION) && !defined(PORTER_SUPPORT_CUB_ITEMS_H)
#define PORTER_SUPPORT_CUB_ITEMS_H
#include "cub.h"

namespace porter_cub {
namespace details {

// Unconstructed, so that it can be in local memory and in a union.
template <class T, int count>
struct Slots {
  alignas(T) unsigned char bytes[count * sizeof(T)];
  T& operator[](int at) { return reinterpret_cast<T*>(bytes)[at]; }
};

// Where item i of a work-item is in the tile, when runs of `stripe` work-items take turns.
template <int stripe, int Items>
constexpr int place(int rank, int i) {
  return rank / stripe * stripe * Items + i * stripe + rank % stripe;
}

constexpr int whole_tile = std::numeric_limits<int>::max();

template <int stripe, class In, class T, int Items, class... Default>
void load(int rank, In tile, T (&items)[Items], int valid = whole_tile, Default... otherwise) {
  for (int i = 0; i < Items; i++) {
    const int at = place<stripe, Items>(rank, i);
    if (valid == whole_tile || at < valid) items[i] = tile[at];
    else ((items[i] = otherwise), ...);
  }
}

template <int stripe, class Out, class T, int Items>
void store(int rank, Out tile, T (&items)[Items], int valid = whole_tile) {
  for (int i = 0; i < Items; i++) {
    const int at = place<stripe, Items>(rank, i);
    if (valid == whole_tile || at < valid) tile[at] = items[i];
  }
}

template <class Team, bool striped>
struct Transfer {
  struct TempStorage {};
  Transfer() = default;
  explicit Transfer(TempStorage&) {}

  template <class... Arguments>
  void Load(Arguments&&... all) { load<striped ? Team::size : 1>(Team::rank(), all...); }
  template <class... Arguments>
  void Store(Arguments&&... all) { store<striped ? Team::size : 1>(Team::rank(), all...); }
};

// The base of a collective that needs local memory.
template <class Team, class Storage>
class Collective {
 public:
  using TempStorage = Storage;
  Collective() : storage(Team::template own_storage<Storage>()) {}
  explicit Collective(TempStorage& storage) : storage(storage) {}

 protected:
  Storage& storage;
};

template <class Team, class T, int Items>
class Exchange : public Collective<Team, Slots<T, Team::size * Items>> {
  static constexpr int all = Team::size, warp = all < 32 ? all : 32;

  // Items go to the places that `to` gives, or nowhere if it is negative.
  template <int stripe, class Out, class To>
  void scatter(const T (&in)[Items], Out (&out)[Items], To to) {
    Team::sync();
    for (int i = 0; i < Items; i++)
      if (const int at = to(i); at >= 0) this->storage[at] = in[i];
    Team::sync();
    load<stripe>(Team::rank(), &this->storage[0], out);
  }

 public:
  using Exchange::Collective::Collective;

#define PORTER_REARRANGE(name, from, to)                                             \
  template <class Out>                                                               \
  void name(const T (&in)[Items], Out (&out)[Items]) {                               \
    scatter<to>(in, out, [](int i) { return place<from, Items>(Team::rank(), i); }); \
  }                                                                                  \
  void name(T (&items)[Items]) { name(items, items); }
  PORTER_REARRANGE(BlockedToStriped, 1, all)
  PORTER_REARRANGE(StripedToBlocked, all, 1)
  PORTER_REARRANGE(BlockedToWarpStriped, 1, warp)
  PORTER_REARRANGE(WarpStripedToBlocked, warp, 1)
#undef PORTER_REARRANGE

#define PORTER_SCATTER(name, to)                                             \
  template <class Out, class Rank>                                           \
  void name(const T (&in)[Items], Out (&out)[Items], Rank (&ranks)[Items]) { \
    scatter<to>(in, out, [&](int i) { return int(ranks[i]); });              \
  }                                                                          \
  template <class Rank>                                                      \
  void name(T (&items)[Items], Rank (&ranks)[Items]) { name(items, items, ranks); }
  PORTER_SCATTER(ScatterToBlocked, 1)
  PORTER_SCATTER(ScatterToStriped, all)
  PORTER_SCATTER(ScatterToStripedGuarded, all)
#undef PORTER_SCATTER
};

template <class Key, class Value, int count>
union SortStorage {
  Slots<Key, count> keys;
  Slots<Value, count> values;
};

// A stable merge sort. In each round, every item finds its place by a search of the other run.
template <class Team, class Key, class Value, int Items>
class MergeSort : public Collective<Team, SortStorage<Key, Value, Team::size * Items>> {
  template <int stripe, class T>
  static void move(Slots<T, Team::size * Items>& tile, T (&items)[Items], const int (&to)[Items]) {
    Team::sync();
    for (int i = 0; i < Items; i++) tile[to[i]] = items[i];
    Team::sync();
    load<stripe>(Team::rank(), &tile[0], items);
  }

 protected:
  template <int stripe, class Less, class... Values>
  void sort(Less less, int valid, Key (&keys)[Items], Values&... values) {
    auto& tile = this->storage.keys;
    const int first = Team::rank() * Items;
    int to[Items];
    for (int i = 0; i < Items; i++) to[i] = first + i;
    for (int run = 1; run < Team::size * Items; run *= 2) {
      Team::sync();
      for (int i = 0; i < Items; i++) tile[to[i]] = keys[i];
      Team::sync();
      for (int i = 0; i < Items && first + i < valid; i++) {
        const int other = (to[i] ^ run) & -run;
        int low = other, high = other + run < valid ? other + run : valid;
        while (low < high) {
          const int middle = (low + high) / 2;
          const bool before =
              to[i] & run ? !less(keys[i], tile[middle]) : less(tile[middle], keys[i]);
          before ? low = middle + 1 : high = middle;
        }
        to[i] = (to[i] & ~run) + low - other;
      }
    }
    move<stripe>(tile, keys, to);
    (move<stripe>(this->storage.values, values, to), ...);
  }

 public:
  using MergeSort::Collective::Collective;

#define PORTER_SORT(name)                                                                 \
  template <class Less>                                                                   \
  void name(Key (&keys)[Items], Less less, int valid = Team::size * Items, Key = Key()) { \
    sort<1>(less, valid, keys);                                                           \
  }                                                                                       \
  template <class Less>                                                                   \
  void name(Key (&keys)[Items], Value (&values)[Items], Less less,                        \
            int valid = Team::size * Items, Key = Key()) {                                \
    sort<1>(less, valid, keys, values);                                                   \
  }
  PORTER_SORT(Sort)
  PORTER_SORT(StableSort)
#undef PORTER_SORT
};

}  // namespace details

#define PORTER_DIRECT(Verb, verb)                                                      \
  template <class... Arguments>                                                        \
  void Verb##DirectBlocked(Arguments&&... all) { details::verb<1>(all...); }           \
  template <class... Arguments>                                                        \
  void Verb##DirectBlockedVectorized(Arguments&&... all) { details::verb<1>(all...); } \
  template <int Threads, class... Arguments>                                           \
  void Verb##DirectStriped(Arguments&&... all) { details::verb<Threads>(all...); }     \
  template <class... Arguments>                                                        \
  void Verb##DirectWarpStriped(Arguments&&... all) { details::verb<32>(all...); }
PORTER_DIRECT(Load, load)
PORTER_DIRECT(Store, store)
#undef PORTER_DIRECT

}  // namespace porter_cub

#endif

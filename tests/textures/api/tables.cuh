texture<int2> table1, table2;
#define DEFINE_TABLE(n) texture<int2, 1> table##n
#define FROM_TABLE(n, at) tex1Dfetch(table##n, at)

inline __device__ int first_of_table() { return tex1Dfetch(table1, 0).x; }

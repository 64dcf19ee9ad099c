// With -rdc=true, the program has one of these.
inline __device__ int visits = 40;
int visits_seen_elsewhere();

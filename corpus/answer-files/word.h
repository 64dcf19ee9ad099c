#if defined(__NVCC__)
#define WORD_BYTES 4
#else
#define WORD_BYTES 8
#endif
int word_on_host();

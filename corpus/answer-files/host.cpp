#include "word.h"
int word_on_host() { return WORD_BYTES; }

#pragma once
#define DEVICE __device__
extern __constant__ int scale;
DEVICE int scaled(int x);
__global__ void across(int *out);

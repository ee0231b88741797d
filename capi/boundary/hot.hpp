#pragma once

// For what every operator call runs through. ATen's own path evicts it from the processor's code
// caches between calls, so its cost is mostly the number of pages and lines that it lies on.
#define ATG_HOT [[gnu::flatten, gnu::hot]]

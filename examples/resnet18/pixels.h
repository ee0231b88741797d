#ifndef EXAMPLE_PIXELS_H
#define EXAMPLE_PIXELS_H

#include <atg/atg.h>

/* An image file as height x width x RGB bytes. A large one may come back as its middle, shrunk to
 * `enough` pixels a side. It ends the program if it cannot use the file. */
atg_tensor read_pixels(const char* path, int enough);

#endif

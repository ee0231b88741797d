#ifndef EXAMPLE_REPORT_H
#define EXAMPLE_REPORT_H

#include <atg/atg.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Prints the five likeliest classes. names_path has one name on each line. */
void print_top_five(atg_tensor logits, const char* names_path);

/* Prints every logit on one line. */
void print_logits(atg_tensor logits);

#ifdef __cplusplus
}
#endif

#endif

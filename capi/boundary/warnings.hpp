#pragma once

#include <c10/util/Exception.h>

namespace libatg {

// Keeps LibTorch's warnings for atg_warning_poll.
c10::WarningHandler& queueing_warning_handler();

}  // namespace libatg

#pragma once

#include <c10/util/Exception.h>

namespace libatg {

// Keeps LibTorch's warnings for atg_warning_poll.
c10::WarningHandler& queueing_warning_handler();

// Sends there the warnings that this thread raises inside a call. Others go where they went before.
void queue_warnings_of_calls();

}  // namespace libatg

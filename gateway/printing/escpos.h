#pragma once

#include <string>

#include "schemas/outbox_api.h"

namespace baize::gateway {

/// The sheet in Epson's ESC/POS, from resetting the printer to cutting the paper.
std::string as_escpos(const outbox::Sheet& sheet, const printing::Setup& printer);

}  // namespace baize::gateway

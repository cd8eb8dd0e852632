#pragma once

#include <string>

#include "events/generator/model.h"

namespace baize::generator {

/// Plain structs and enums, and the declaration of each event's reducer.
std::string emit_header(const Schema& schema);

/// The tables that describe them to the codec.
std::string emit_source(const Schema& schema);

}  // namespace baize::generator

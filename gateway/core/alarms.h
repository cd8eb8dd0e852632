#pragma once

#include "gateway/core/database.h"
#include "schemas/office_api.h"

namespace baize::core {

using office::AlarmKind;

struct Trouble {
  AlarmKind kind;
  std::int64_t origin;
  Position position;
  std::string message;
};

/// While one of its kind stands for the origin, another adds nothing.
void raise_alarm(pg::Connection& database, const Store& store, const Trouble& trouble);

}  // namespace baize::core

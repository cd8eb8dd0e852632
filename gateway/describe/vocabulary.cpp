#include "gateway/describe/describe.h"

namespace baize::gateway {

void Vocabulary::add(const Type& type) {
  if (!tables.emplace(qualified_name(type), &type).second) return;
  for (const Field& field : type.fields) {
    if (field.record) add(*field.record);
    if (field.choices) enums.emplace(qualified_name(*field.choices), field.choices);
  }
}

}  // namespace baize::gateway

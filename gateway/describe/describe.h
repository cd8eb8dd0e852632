#pragma once

// The API as other programs read it, from the route table and the schemas.

#include <map>
#include <string>

#include "engine/catalogue.h"
#include "gateway/routes/table.h"

namespace baize::gateway {

std::string openapi_document(const Routes& table);
/// A route that is in several of the tables must be the same in each.
std::string typescript_declarations(const std::vector<const Routes*>& tables,
                                    const Catalogue& catalogue);

/// The tables and enums that some tables lead to, by "area.Name".
struct Vocabulary {
  std::map<std::string, const Type*> tables;
  std::map<std::string, const Choices*> enums;

  void add(const Type& type);
};

template <class Declared>
std::string qualified_name(const Declared& declared) {
  return std::string(declared.area).append(".").append(declared.name);
}

}  // namespace baize::gateway

#pragma once

#include <functional>

#include "engine/log/reader.h"
#include "events/postings.h"
#include "projections/reading.h"
#include "schemas/audit_api.h"

namespace baize {

/// What it takes to put values into words.
struct Glossary {
  const Catalogue& catalogue;
  const Secrets& secrets;
  Currency currency;
  /// `kind` is as a schema's `ref` spells it.
  std::function<std::optional<std::string>(std::string_view kind, AnyId id)> label;
  /// Null away from the books, where nothing can be undone.
  const RowSource* rows = nullptr;
};

/// Things go by the names that `rows` has for them.
Glossary glossary_of(const Catalogue& catalogue, const RowSource& rows, const Secrets& secrets);

/// An event as people read it: its sentence, its fields and its postings.
audit::Event tell(const Event& event, const Glossary& glossary);
/// The one that its schema gives.
std::string sentence_of(Ref event, const Glossary& glossary);
/// One value of a field.
std::string in_words(const Field& field, const void* value, const Glossary& glossary);
/// Whose account it is, or nothing.
std::string label_of(Account account, const Glossary& glossary);

}  // namespace baize

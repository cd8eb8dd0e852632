#include <fmt/core.h>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "engine/startup.h"
#include "events/json_reader.h"

namespace baize::cli {

Exit init(const Common& common, const InitOptions& options) {
  const std::vector<Parameter> given{{"name", options.name},
                                     {"currency", options.currency},
                                     {"zone", options.zone},
                                     {"code", options.code},
                                     {"manual_clock", options.manual_clock ? "true" : "false"}};
  const auto found = read_input(organisation::Found::schema, given, "");
  if (!found) throw Failure(Exit::refused, "--" + found.error().message);
  become_owner_of(common.data);
  if (!DataDirectory::is_vacant(common.data)) {
    throw Failure(Exit::refused,
                  common.data + " is not empty. A store is made only in a new or empty directory");
  }
  const auto created = create_store(common.data, found->value.as<organisation::Found>());
  if (!created) throw Failure(Exit::refused, "--" + created.error().message);

  Books books(common.data);
  const auto& made = books.organisation();
  if (common.json) {
    say_json(json_of(made));
  } else {
    say(fmt::format("Created {} in {}, keeping {} on {} time.", made.name, common.data,
                    made.currency, books.venue().zone));
    remark("Next: baize user add EMAIL --role owner, then baize serve.");
  }
  return Exit::fine;
}

}  // namespace baize::cli

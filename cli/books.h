#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/directory.h"
#include "events/outcome.h"
#include "schemas/organisation_api.h"

namespace baize::cli {

/// When root is given another user's directory, becomes that user, so that nothing is left in it
/// that the service cannot read.
void become_owner_of(const std::string& path);

/// Locks a data directory, waiting a while for another command to finish with it.
/// Null when a server has it.
std::unique_ptr<DataDirectory> claim(const std::string& path);

/// The API of a data directory: its server's when one is running, and otherwise one of our own.
/// Replies hold their sealed fields opened.
class Books {
 public:
  /// Beyond a request's own fields.
  struct Extras {
    /// More of a query string, such as "dry_run=true".
    std::string query;
    /// The body of an upload.
    std::string_view file;
  };

  explicit Books(const std::string& path);
  Books(std::string path, std::unique_ptr<DataDirectory> claimed);
  ~Books();

  /// Sends a request to the first route that takes its table.
  template <class Reply>
  Outcome<Reply> try_to(Ref request, const Extras& extras = {}) {
    return begin<Reply>(request, extras).get();
  }

  /// The same, for requests that may be underway together. The file is copied. The future must be
  /// waited for, on this thread, before the books go.
  template <class Reply>
  std::future<Outcome<Reply>> begin(Ref request, const Extras& extras) {
    return std::async(
        std::launch::deferred, [reply = start(request, Reply::schema, extras)]() mutable {
          return reply.get().map([](const Value& value) { return std::move(value.as<Reply>()); });
        });
  }

  /// As try_to(), where a refusal ends the command.
  template <class Reply>
  Reply ask(Ref request, const Extras& extras = {}) {
    auto reply = try_to<Reply>(request, extras);
    if (!reply) fail(reply.error());
    return std::move(*reply);
  }

  const organisation::OrganisationView& organisation();
  Currency currency();
  /// By its code, or else the first.
  const organisation::VenueView& venue(const std::optional<std::string>& code = {});
  /// A date, `today` or `yesterday`, as `option` was given it.
  Day day(std::string_view option, const std::string& given);
  /// Later requests are for this venue.
  void go_to(VenueId venue) { venue_ = to_text(venue); }

  [[noreturn]] static void fail(const Refused& refusal);

 private:
  struct Own;

  std::future<Outcome<Value>> start(Ref request, const Type& reply, const Extras& extras);
  std::future<std::string> exchange(std::string_view method, std::string target, std::string body);

  std::string path_;
  std::string venue_;
  std::unique_ptr<Own> own_;
  std::optional<organisation::OrganisationView> organisation_;
};

/// An option's value as an enum, or a Failure that lists what it takes.
std::uint16_t choose(const Choices& choices, std::string_view option, const std::string& given);

template <class Enum>
Enum choice_of(std::string_view option, const std::string& given) {
  return static_cast<Enum>(choose(choices_of(Enum{}), option, given));
}

}  // namespace baize::cli

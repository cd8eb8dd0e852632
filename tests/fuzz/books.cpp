#include "tests/fuzz/books.h"

#include <filesystem>
#include <thread>

#include "engine/startup.h"
#include "schemas/gateway_api.h"

namespace baize::fuzz {
namespace {

void copy_golden(const std::string& path) {
  std::filesystem::copy("tests/golden/format-1/books", path,
                        std::filesystem::copy_options::recursive);
}

void create_blank(const std::string& path) {
  ensure(create_store(path, {"The Club", "EUR", "UTC", "HQ", true}).has_value(), "no books");
}

std::unique_ptr<DataDirectory> opened(const std::string& path, void (&make)(const std::string&)) {
  make(path);
  return DataDirectory::try_open(path);
}

}  // namespace

Books::Books(Make& make)
    : directory_(opened(scratch_ / "books", make)),
      engine_(*directory_, {.keeps_deadlines = false}) {}

template <Books::Make& make>
Books& Books::made_by() {
  // By the time that statics are destroyed, this thread's codecs are gone.
  const auto close = [](Books* books) { std::thread(std::default_delete<Books>(), books).join(); };
  static const std::unique_ptr<Books, decltype(close)> books(new Books(make), close);
  return *books;
}

Books& Books::golden() { return made_by<copy_golden>(); }
Books& Books::blank() { return made_by<create_blank>(); }

gateway::Response Books::send(gateway::Request request) {
  request.is_console = true;
  std::optional<gateway::Response> response;
  api_.handle(request, [&](gateway::Response given) { response = std::move(given); });
  engine_.loop().run_until([&] { return response.has_value(); });
  return std::move(*response);
}

Outcome<Value> Books::data_of(const gateway::Response& response, const Type& type) {
  if (response.refusal) return refuse(*response.refusal);
  const auto whole = read_reply(gateway::Reply::schema, response.body);
  return read_reply(type, whole.value().as<gateway::Reply>().data.value());
}

void Books::each_event(const std::function<void(const Event&, std::string_view)>& visit) const {
  EventReader log(engine_.archive().log, catalogue());
  for (Position position = 1; position <= engine_.durable(); ++position) {
    const std::string bytes(log.cursor().at(position).bytes);
    visit(log.at(position), bytes);
  }
}

}  // namespace baize::fuzz

#include "tests/fuzz/books.h"

#include <filesystem>

#include "schemas/gateway_api.h"

namespace baize::fuzz {
namespace {

std::unique_ptr<DataDirectory> copied_to(const std::string& path) {
  std::filesystem::copy("tests/golden/format-1/books", path,
                        std::filesystem::copy_options::recursive);
  return DataDirectory::try_open(path);
}

}  // namespace

Books::Books()
    : directory_(copied_to(scratch_ / "books")), engine_(*directory_, {.keeps_deadlines = false}) {}

Books& Books::golden() {
  static Books books;
  return books;
}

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

#include "gateway/core/postgres.h"

#include <libpq-fe.h>

#include <array>
#include <utility>

#include "events/errors.h"
#include "events/text.h"

namespace baize::pg {
namespace {

enum TypeOid : unsigned {
  boolean = 16,
  bytea = 17,
  bigint = 20,
  integer = 23,
  text = 25,
  text_array = 1009,
  bigint_array = 1016,
  date = 1082,
  timestamptz = 1184,
};

/// PostgreSQL counts from 2000.
constexpr int days_to_2000 = 10'957;
constexpr int binary = 1;

template <class Number>
std::string big_endian(Number number) {
  std::string bytes(sizeof number, '\0');
  auto bits = static_cast<std::uint64_t>(number);
  for (auto at = bytes.rbegin(); at != bytes.rend(); ++at, bits >>= 8)
    *at = static_cast<char>(bits);
  return bytes;
}

std::int64_t number_in(std::string_view bytes) {
  std::uint64_t bits =
      !bytes.empty() && static_cast<signed char>(bytes.front()) < 0 ? ~std::uint64_t{0} : 0;
  for (const char byte : bytes) bits = (bits << 8) | static_cast<unsigned char>(byte);
  return static_cast<std::int64_t>(bits);
}

/// One dimension, from 1, with no nulls.
template <class Items, class Encode>
std::string array_of(TypeOid type, const Items& items, Encode encode) {
  std::string bytes;
  for (const std::int32_t word : {1, 0, static_cast<int>(type), static_cast<int>(items.size()), 1})
    bytes += big_endian(word);
  for (const auto& item : items) {
    const std::string value = encode(item);
    bytes += big_endian(static_cast<std::int32_t>(value.size())) + value;
  }
  return bytes;
}

Trouble trouble_from(const char* message) {
  const std::string_view said = trimmed(message);
  return Trouble("PostgreSQL: " + std::string(said.substr(0, said.find('\n'))));
}

PGconn* connect(const std::string& url) {
  // libpq would quote an address that it cannot read, with its password.
  PQconninfoOption* parsed = PQconninfoParse(url.c_str(), nullptr);
  if (!parsed)
    throw Trouble("PostgreSQL: the address must be like postgresql://user@host/database");
  PQconninfoFree(parsed);
  // What the address says comes later, and so counts.
  const std::array keys{"connect_timeout",
                        "keepalives_idle",
                        "tcp_user_timeout",
                        "application_name",
                        "dbname",
                        "client_encoding",
                        static_cast<const char*>(nullptr)};
  const std::array values{
      "5", "10", "20000", "baize", url.c_str(), "UTF8", static_cast<const char*>(nullptr)};
  return PQconnectdbParams(keys.data(), values.data(), 1);
}

}  // namespace

void Values::add_typed(unsigned type, std::string_view bytes) {
  types_.push_back(type);
  framed_.append(big_endian(static_cast<std::int32_t>(bytes.size()))).append(bytes);
}

void Values::make_null(std::size_t start) {
  framed_.resize(start);
  framed_ += big_endian(std::int32_t{-1});
}

void Values::add(bool flag) { add_typed(boolean, big_endian(flag)); }
void Values::add(std::int32_t number) { add_typed(integer, big_endian(number)); }
void Values::add(std::int64_t number) { add_typed(bigint, big_endian(number)); }
void Values::add(Day day) { add_typed(date, big_endian(day.number - days_to_2000)); }
void Values::add(std::string_view text) { add_typed(TypeOid::text, text); }
void Values::add(Bytes bytes) { add_typed(bytea, bytes.of); }

void Values::add(Instant at) {
  add_typed(timestamptz, big_endian(at.micros - days(days_to_2000).micros));
}

void Values::add(const std::vector<std::int64_t>& numbers) {
  add_typed(bigint_array, array_of(bigint, numbers, big_endian<std::int64_t>));
}

void Values::add(const std::vector<std::string>& texts) {
  add_typed(text_array, array_of(text, texts, [](const std::string& each) { return each; }));
}

std::int64_t Cell::number() const { return number_in(view()); }
Instant Cell::instant() const { return Instant{number()} + days(days_to_2000); }
Day Cell::day() const { return Day{integer()} + days_to_2000; }

Cell Row::operator[](const char* column) const {
  const PGresult* result = result_.get();
  const int field = PQfnumber(result, column);
  ensure(field >= 0, "a result lacks a column");
  if (PQgetisnull(result, index_, field) != 0) return Cell(std::nullopt);
  return Cell(
      std::string_view(PQgetvalue(result, index_, field), PQgetlength(result, index_, field)));
}

Connection::Connection(const std::string& url) : connection_(connect(url), PQfinish) {
  if (!is_sound()) throw trouble_from(PQerrorMessage(connection_.get()));
  PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
  // A worker that hangs must not keep its venues from the others.
  script("SET idle_in_transaction_session_timeout = '60s'");
}

bool Connection::is_sound() const { return PQstatus(connection_.get()) == CONNECTION_OK; }

bool Connection::answers() {
  PQclear(PQexec(connection_.get(), ""));
  return is_sound();
}

std::shared_ptr<PGresult> Connection::checked(PGresult* result) {
  std::shared_ptr<PGresult> owned(result, PQclear);
  const ExecStatusType status = PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_COPY_IN)
    return owned;
  throw trouble_from(PQerrorMessage(connection_.get()));
}

std::vector<Row> Connection::execute(const char* sql, const Values& values) {
  const int count = static_cast<int>(values.types_.size());
  auto statement = prepared_.find({sql, values.types_});
  if (statement == prepared_.end()) {
    const std::string name = "s" + std::to_string(prepared_.size());
    checked(PQprepare(connection_.get(), name.c_str(), sql, count, values.types_.data()));
    statement = prepared_.emplace(std::pair(sql, values.types_), name).first;
  }

  std::vector<const char*> starts;
  std::vector<int> lengths;
  for (std::string_view rest = values.framed_; !rest.empty();) {
    const int length = static_cast<int>(number_in(rest.substr(0, 4)));
    starts.push_back(length < 0 ? nullptr : rest.data() + 4);
    rest.remove_prefix(4 + lengths.emplace_back(std::max(length, 0)));
  }
  const std::vector<int> formats(count, binary);
  const auto result =
      checked(PQexecPrepared(connection_.get(), statement->second.c_str(), count, starts.data(),
                             lengths.data(), formats.data(), binary));
  std::vector<Row> rows;
  rows.reserve(PQntuples(result.get()));
  for (int index = 0; index < PQntuples(result.get()); ++index) rows.emplace_back(result, index);
  return rows;
}

void Connection::script(const std::string& sql) { checked(PQexec(connection_.get(), sql.c_str())); }

void Connection::copy(Copy& rows) {
  using namespace std::string_view_literals;
  constexpr auto header = "PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0"sv;
  if (rows.framed_.empty()) return;
  script(std::string("COPY ") + rows.target_ + " FROM STDIN (FORMAT binary)");
  PGconn* connection = connection_.get();
  for (const std::string_view part : {header, std::string_view(rows.framed_), "\xff\xff"sv})
    PQputCopyData(connection, part.data(), static_cast<int>(part.size()));
  PQputCopyEnd(connection, nullptr);
  PGresult* result = PQgetResult(connection);
  while (PGresult* more = is_sound() ? PQgetResult(connection) : nullptr) PQclear(more);
  checked(result);
  rows = Copy(rows.target_);
}

std::string Connection::quoted_name(const std::string& name) {
  const std::unique_ptr<char, void (*)(void*)> quoted(
      PQescapeIdentifier(connection_.get(), name.data(), name.size()), PQfreemem);
  if (!quoted) throw trouble_from(PQerrorMessage(connection_.get()));
  return quoted.get();
}

Transaction::Transaction(Connection& connection, const char* begin) : connection_(&connection) {
  connection.script(begin);
}

Transaction::~Transaction() {
  try {
    if (connection_) connection_->script("ROLLBACK");
  } catch (const Trouble&) {
    return;  // The connection is lost, which rolls back too.
  }
}

void Transaction::commit() { std::exchange(connection_, nullptr)->script("COMMIT"); }

}  // namespace baize::pg

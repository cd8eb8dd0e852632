#pragma once

// The subcommands, and what each is told.

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace baize::cli {

enum class Exit : std::uint8_t {
  fine = 0,
  fault = 1,     ///< A check found a fault or damage in the books.
  refused = 2,   ///< Usage or input was refused.
  unusable = 3,  ///< The store cannot be used.
};

class Failure : public std::runtime_error {
 public:
  Failure(Exit exit, const std::string& message) : std::runtime_error(message), status(exit) {}
  Exit status;
};

struct Common {
  std::string data;
  bool json = false;
};

struct InitOptions {
  std::string currency;
  std::string zone;
  std::string name = "Baize";
  std::string code = "HQ";
  bool manual_clock = false;
};
Exit init(const Common& common, const InitOptions& options);

struct ServeOptions {
  std::optional<std::string> listen;
  bool lan = false;
  /// Where there are no books yet, the wizard makes them.
  bool setup = false;
  std::string public_url;
  std::string certificate;
  std::string key;
  std::vector<std::string> proxies;
  std::optional<std::size_t> max_connections;
  bool verbose = false;
  /// The address of the NATS that its Core is on.
  std::optional<std::string> sync;
  std::optional<std::string> core_key;
};
Exit serve(const Common& common, const ServeOptions& options);
Exit show_sync(const Common& common);

struct CoreOptions {
  std::string postgres;
  std::string nats;
  std::optional<std::string> organisation;
  std::string key;
  /// A PostgreSQL role.
  std::string reader;
  /// Venues' codes.
  std::string from;
  std::string to;
};
Exit serve_core(const CoreOptions& core, const ServeOptions& options);
Exit enrol(const Common& common, const CoreOptions& core);
Exit retire(const CoreOptions& core);
Exit print_core_key(const CoreOptions& core);
Exit show_core_status(const Common& common, const CoreOptions& core);
Exit rebuild_core(const CoreOptions& core);
Exit clone_venue(const CoreOptions& core);
Exit grant_reading(const CoreOptions& core);

struct UserOptions {
  std::string email;
  std::string role;
  /// Their codes.
  std::vector<std::string> venues;
  bool password_stdin = false;
  bool no_password = false;
  std::string public_url;
};
Exit add_user(const Common& common, const UserOptions& options);
Exit list_users(const Common& common);
Exit set_password(const Common& common, const UserOptions& options);
Exit set_role(const Common& common, const UserOptions& options);
Exit set_disabled(const Common& common, const UserOptions& options, bool disabled);
Exit print_link(const Common& common, const UserOptions& options);

struct TokenOptions {
  std::string role;
  std::optional<std::string> name;
  std::optional<std::string> expires;
  std::vector<std::string> venues;
  std::optional<std::string> feed;
  /// The id, or the start of it, of one to revoke.
  std::string id;
};
Exit issue_token(const Common& common, const TokenOptions& options);
Exit list_tokens(const Common& common);
Exit revoke_token(const Common& common, const TokenOptions& options);

Exit add_core_user(const CoreOptions& core, const UserOptions& options);
Exit remove_core_user(const CoreOptions& core, const UserOptions& options);
Exit print_core_link(const CoreOptions& core, const UserOptions& options);
Exit issue_core_token(const CoreOptions& core, const TokenOptions& options);
Exit revoke_core_token(const CoreOptions& core, const TokenOptions& options);

struct ImportOptions {
  std::vector<std::string> files;
  std::optional<std::string> unit;
  std::optional<std::string> trust;
  std::optional<std::string> name;
  std::optional<std::string> venue;
  std::optional<std::string> feed;
  /// Each is FIELD=HEADER.
  std::vector<std::string> columns;
  std::optional<std::string> sheet;
  std::optional<std::string> dates;
  std::optional<std::string> date;
  bool daily_numbers = false;
  bool dry_run = false;
  bool replace = false;
  bool strict = false;
};
Exit import_pokernow(const Common& common, const ImportOptions& options);
Exit import_events(const Common& common, const ImportOptions& options);
Exit import_hands(const Common& common, const ImportOptions& options);
Exit import_members(const Common& common, const ImportOptions& options);
Exit import_menu(const Common& common, const ImportOptions& options);
Exit import_sales(const Common& common, const ImportOptions& options);

struct FeedOptions {
  std::string name;
  bool histories = false;
  std::optional<std::string> zone;
  std::optional<std::string> currency;
  /// Each is CODE=CURRENCY.
  std::vector<std::string> money_types;
  std::optional<std::string> system;
  std::optional<std::string> subject;
};
Exit add_feed(const Common& common, const FeedOptions& options);
Exit list_feeds(const Common& common);

struct ReplayOptions {
  std::optional<std::string> day;
  std::optional<std::int64_t> from;
  std::optional<std::int64_t> until;
  std::optional<std::string> bundle;
  std::optional<std::string> key;
};
Exit replay(const Common& common, const ReplayOptions& options);

struct VerifyOptions {
  std::optional<std::string> checkpoint;
  std::optional<std::string> bundle;
  std::optional<std::string> proof;
  std::optional<std::string> key;
};
Exit verify(const Common& common, const VerifyOptions& options);

struct RebuildOptions {
  std::optional<std::string> area;
  bool dry_run = false;
};
Exit rebuild(const Common& common, const RebuildOptions& options);

struct ReconcileOptions {
  bool apply = false;
  bool strict = false;
  std::optional<std::string> day;
  std::optional<std::string> statement;
  std::optional<std::string> method;
  std::optional<std::string> dates;
  std::optional<std::string> venue;
};
Exit reconcile(const Common& common, const ReconcileOptions& options);

struct ExportOptions {
  std::string format;
  std::string day;
  std::string player;
  std::optional<std::string> to;
};
Exit export_checkpoint(const Common& common);
Exit export_key(const Common& common);
Exit export_night(const Common& common, const ExportOptions& options);
Exit export_journal(const Common& common, const ExportOptions& options);
Exit export_events(const Common& common, const ExportOptions& options);
Exit export_player(const Common& common, const ExportOptions& options);
Exit export_all(const Common& common, const ExportOptions& options);

struct RecoveryOptions {
  std::string from;
  std::optional<std::string> to;
  std::optional<std::int64_t> backup;
  std::optional<std::int64_t> until;
};
Exit backup(const Common& common, const RecoveryOptions& options);
Exit restore(const Common& common, const RecoveryOptions& options);
Exit salvage(const Common& common, const RecoveryOptions& options);

struct UpkeepOptions {
  std::optional<std::string> backup_folder;
  std::optional<std::int64_t> keep;
  std::optional<std::string> checkpoint_folder;
  std::optional<std::string> checkpoint_webhook;
};
Exit set_upkeep(const Common& common, const UpkeepOptions& options);
Exit show_status(const Common& common);

Exit show_clock(const Common& common);
/// With no time, confirms the machine's.
Exit set_clock(const Common& common, const std::optional<std::string>& given);

Exit fill_demo(const Common& common);

}  // namespace baize::cli

#include "gateway/links/exchange.h"

#include <curl/curl.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "events/text.h"

namespace baize::gateway {
namespace {

using outbox::Fault;

constexpr long connect_seconds = 5;
constexpr long total_seconds = 15;
constexpr std::size_t most_reply_bytes = 16 << 10;
constexpr std::size_t most_detail_bytes = 300;
constexpr curl_off_t longest_retry_after = in_seconds(days(1));

struct Transfer {
  const Leash& leash;
  bool went_out = false;
  std::string body;
};

/// Once connected, and just before the first byte of the request.
int before_request(void* data, char*, char*, int, int) {
  auto& transfer = *static_cast<Transfer*>(data);
  if (transfer.leash.recalled || transfer.went_out) return CURL_PREREQFUNC_ABORT;
  transfer.went_out = true;
  return CURL_PREREQFUNC_OK;
}

int should_stop(void* data, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  return static_cast<Transfer*>(data)->leash.abandoned ? 1 : 0;
}

/// Taking less than is given ends the transfer.
std::size_t keep_reply(char* bytes, std::size_t, std::size_t size, void* data) {
  std::string& body = static_cast<Transfer*>(data)->body;
  const std::size_t taken = std::min(size, most_reply_bytes - body.size());
  body.append(bytes, taken);
  return taken;
}

template <class Setting>
void set(CURL* curl, CURLoption option, Setting setting) {
  if (curl_easy_setopt(curl, option, setting) != CURLE_OK) {
    throw std::runtime_error("libcurl refused option " + std::to_string(option));
  }
}

std::optional<Fault> fault_of(long status) {
  if (status < 300) return std::nullopt;
  return status == 429 || status >= 500 ? Fault::busy : Fault::rejected;
}

outbox::Receipt receipt_of(CURL* curl, CURLcode result, const Transfer& transfer) {
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
  if (status >= 200) {
    return {.fault = fault_of(status),
            .status = status,
            .retry_after_seconds = std::clamp<curl_off_t>(retry_after, 0, longest_retry_after)};
  }
  if (transfer.went_out && transfer.leash.abandoned) return {.fault = Fault::interrupted};
  return {.fault = transfer.went_out ? Fault::unanswered : Fault::unreachable,
          .detail = curl_easy_strerror(result)};
}

}  // namespace

Exchange exchange(const Post& post, const Leash& leash) {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  // A new handle has no old connection, on whose failure libcurl would send the request again.
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(
      started == CURLE_OK ? curl_easy_init() : nullptr, curl_easy_cleanup);
  CURL* curl = handle.get();
  if (!curl) throw std::runtime_error("libcurl cannot start");

  const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
      curl_slist_append(nullptr, "Expect:"), curl_slist_free_all);
  for (const std::string& header : post.headers) curl_slist_append(headers.get(), header.c_str());

  Transfer transfer{leash};
  set(curl, CURLOPT_URL, post.url.c_str());
  set(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  // A proxy could read what goes without TLS.
  if (!post.url.starts_with("https://")) set(curl, CURLOPT_PROXY, "");
  set(curl, CURLOPT_USERAGENT, "Baize/" BAIZE_VERSION);
  set(curl, CURLOPT_HTTPHEADER, headers.get());
  set(curl, CURLOPT_POSTFIELDS, post.body.data());
  set(curl, CURLOPT_POSTFIELDSIZE, static_cast<long>(post.body.size()));
  set(curl, CURLOPT_NOSIGNAL, 1L);
  set(curl, CURLOPT_CONNECTTIMEOUT, connect_seconds);
  set(curl, CURLOPT_TIMEOUT, total_seconds);
  set(curl, CURLOPT_PREREQFUNCTION, before_request);
  set(curl, CURLOPT_PREREQDATA, &transfer);
  set(curl, CURLOPT_NOPROGRESS, 0L);
  set(curl, CURLOPT_XFERINFOFUNCTION, should_stop);
  set(curl, CURLOPT_XFERINFODATA, &transfer);
  set(curl, CURLOPT_WRITEFUNCTION, keep_reply);
  set(curl, CURLOPT_WRITEDATA, &transfer);

  const CURLcode result = curl_easy_perform(curl);
  return {receipt_of(curl, result, transfer), transfer.body};
}

std::optional<std::string> as_detail(std::string_view words) {
  words = words.substr(0, most_detail_bytes);
  // The cut may fall inside a character.
  for (int spare = 3; spare > 0 && !count_characters(words); --spare) words.remove_suffix(1);
  if (!count_characters(words) || trimmed(words).empty()) return std::nullopt;
  return printable(trimmed(words));
}

}  // namespace baize::gateway

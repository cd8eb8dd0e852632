#include "gateway/links/exchange.h"

#include <algorithm>

#include "events/text.h"
#include "gateway/links/curl.h"

namespace baize::gateway {
namespace {

using outbox::Fault;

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

/// Taking less than is given ends the transfer.
std::size_t keep_reply(char* bytes, std::size_t, std::size_t size, void* data) {
  std::string& body = static_cast<Transfer*>(data)->body;
  const std::size_t taken = std::min(size, most_reply_bytes - body.size());
  body.append(bytes, taken);
  return taken;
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
  Curl curl(leash);
  const CurlList headers = curl_list_of("Expect:");
  for (const std::string& header : post.headers) curl_slist_append(headers.get(), header.c_str());

  Transfer transfer{leash};
  curl.set(CURLOPT_URL, post.url.c_str());
  curl.set(CURLOPT_PROTOCOLS_STR, "http,https");
  // A proxy could read what goes without TLS.
  if (!post.url.starts_with("https://")) curl.set(CURLOPT_PROXY, "");
  curl.set(CURLOPT_USERAGENT, "Baize/" BAIZE_VERSION);
  curl.set(CURLOPT_HTTPHEADER, headers.get());
  curl.set(CURLOPT_POSTFIELDS, post.body.data());
  curl.set(CURLOPT_POSTFIELDSIZE, static_cast<long>(post.body.size()));
  curl.set(CURLOPT_TIMEOUT, total_seconds);
  curl.set(CURLOPT_PREREQFUNCTION, before_request);
  curl.set(CURLOPT_PREREQDATA, &transfer);
  curl.set(CURLOPT_WRITEFUNCTION, keep_reply);
  curl.set(CURLOPT_WRITEDATA, &transfer);

  const CURLcode result = curl_easy_perform(curl.handle());
  return {receipt_of(curl.handle(), result, transfer), transfer.body};
}

std::optional<std::string> as_detail(std::string_view words) {
  words = words.substr(0, most_detail_bytes);
  // The cut may fall inside a character.
  for (int spare = 3; spare > 0 && !count_characters(words); --spare) words.remove_suffix(1);
  if (!count_characters(words) || trimmed(words).empty()) return std::nullopt;
  return printable(trimmed(words));
}

}  // namespace baize::gateway
